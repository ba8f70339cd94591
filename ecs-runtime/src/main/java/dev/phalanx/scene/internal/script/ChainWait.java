package dev.phalanx.scene.internal.script;

import dev.phalanx.internal.Failures;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.Lifecycle;
import dev.phalanx.scene.Message;
import dev.phalanx.scene.internal.graph.BehaviourState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one run of a {@link Chain} is waiting for. */
public final class ChainWait {
    private enum Kind {
        NOTHING,
        TIME,
        FRAMES,
        TEST,
        MESSAGE,
        ALL,
        FIRST
    }

    public @Nullable Message<?> lastMessage;

    private final BehaviourState state;
    private Kind kind = Kind.NOTHING;
    private double duration;

    /** The time counted towards a timed wait; between waits, what the last one left over in this update. */
    private double elapsed;

    private int framesLeft;
    private BooleanSupplier until = () -> true;
    private boolean messageCame;

    // States, so that a behaviour that finishes and is added again still counts as finished, and is left alone.
    private List<BehaviourState> awaited = List.of();

    ChainWait(BehaviourState state) {
        this.state = state;
    }

    boolean isWaiting() {
        return kind != Kind.NOTHING;
    }

    public void forTime(double seconds) {
        duration = seconds;
        kind = Kind.TIME;
    }

    public void forFrames(int frames) {
        framesLeft = frames;
        kind = Kind.FRAMES;
    }

    public void until(BooleanSupplier test) {
        until = test;
        kind = Kind.TEST;
    }

    public <T> void forMessage(Class<T> type, Predicate<? super Message<T>> test) {
        messageCame = false;
        kind = Kind.MESSAGE;
        state.behaviour.subscribe(type, new Consumer<Message<T>>() {
            @Override
            public void accept(Message<T> message) {
                if (test.test(message)) {
                    messageCame = true;
                    lastMessage = message;
                    state.unsubscribe(type, this);
                }
            }
        });
    }

    public void forBehaviours(List<BehaviourState> behaviours, boolean firstOnly) {
        kind = firstOnly ? Kind.FIRST : Kind.ALL;
        awaited = behaviours;
        state.startedByWait = new ArrayList<>();
        // Each start may end or detach the chain, or give one of the others an owner.
        for (BehaviourState next : awaited) {
            if (state.isOwned() && !next.isOwned() && next.lifecycle == Lifecycle.NEW) {
                state.startedByWait.add(next);
                next.inheritedRealTime |= state.isOnRealTime();
                if (state.awake) {
                    state.behaviour.owner().addBehaviourAndRun(next.behaviour);
                } else {
                    state.behaviour.owner().addBehaviour(next.behaviour);
                }
            }
        }
    }

    /** Counts an update that has begun after the wait did. */
    void count(float delta) {
        elapsed = kind == Kind.TIME ? elapsed + delta : 0;
        framesLeft = Math.max(0, framesLeft - 1);
    }

    /** Ends the wait if it is over, and tells whether the chain may go on. */
    boolean tryEnd() {
        boolean over = switch (kind) {
            case NOTHING -> true;
            case TIME -> ScriptClock.hasPassed(duration, elapsed);
            case FRAMES -> framesLeft == 0;
            case TEST -> until.getAsBoolean();
            case MESSAGE -> messageCame;
            case ALL -> finishedCount() == awaited.size();
            case FIRST -> finishedCount() > 0 || awaited.isEmpty();
        };
        if (!over) {
            return false;
        }
        if (kind == Kind.TIME) {
            elapsed = Math.max(0, elapsed - duration);
        }
        kind = Kind.NOTHING;
        if (!awaited.isEmpty()) {
            endAll(awaited);
        }
        return true;
    }

    /** Comes when the chain ends, by any route. */
    public void cancel() {
        endAll(state.startedByWait);
    }

    private static List<BehaviourState> innermostFirst(List<BehaviourState> states) {
        boolean anyOwned = false;
        for (int i = 0; i < states.size(); i++) {
            anyOwned |= states.get(i).isOwned();
        }
        if (!anyOwned) {
            return List.of();
        }
        List<BehaviourState> nested = new ArrayList<>();
        for (List<BehaviourState> open = new ArrayList<>(states); !open.isEmpty(); ) {
            BehaviourState each = open.remove(open.size() - 1);
            nested.add(each);
            if (each.isOwned()) {
                open.addAll(each.startedByWait);
            }
        }
        Collections.reverse(nested);
        return nested;
    }

    private int finishedCount() {
        int count = 0;
        for (int i = 0; i < awaited.size(); i++) {
            count += awaited.get(i).lifecycle == Lifecycle.FINISHED ? 1 : 0;
        }
        return count;
    }

    /** Chains may wait for chains to any depth, so the innermost end first and no ending calls the next. */
    private void endAll(List<BehaviourState> states) {
        Throwable failure =
                BehaviourState.forAll(innermostFirst(states), null, each -> each.isOwned() ? each.end() : null);
        awaited = List.of();
        state.startedByWait = List.of();
        Failures.rethrow(failure);
    }
}
