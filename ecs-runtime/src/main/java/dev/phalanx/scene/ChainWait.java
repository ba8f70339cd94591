package dev.phalanx.scene;

import dev.phalanx.internal.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one run of a {@link Chain} is waiting for. */
final class ChainWait {
    private enum Kind {
        NOTHING,
        TIME,
        FRAMES,
        TEST,
        MESSAGE,
        ALL,
        FIRST
    }

    @Nullable
    Message<?> lastMessage;

    private final Chain chain;
    private final Life life;
    private Kind kind = Kind.NOTHING;
    private double duration;

    /** The time counted towards a timed wait; between waits, what the last one left over in this update. */
    private double elapsed;

    private int framesLeft;
    private BooleanSupplier until = () -> true;
    private boolean messageCame;

    // Lives, so that a behaviour that finishes and is added again still counts as finished, and is left alone.
    private List<Life> awaited = List.of();
    private List<Life> started = List.of();

    ChainWait(Chain chain, Life life) {
        this.chain = chain;
        this.life = life;
    }

    boolean isWaiting() {
        return kind != Kind.NOTHING;
    }

    void forTime(double seconds) {
        duration = seconds;
        kind = Kind.TIME;
    }

    void forFrames(int frames) {
        framesLeft = frames;
        kind = Kind.FRAMES;
    }

    void until(BooleanSupplier test) {
        until = test;
        kind = Kind.TEST;
    }

    <T> void forMessage(Class<T> type, Predicate<? super Message<T>> test) {
        messageCame = false;
        kind = Kind.MESSAGE;
        life.subscribe(type, new Consumer<Message<T>>() {
            @Override
            public void accept(Message<T> message) {
                if (test.test(message)) {
                    messageCame = true;
                    lastMessage = message;
                    life.unsubscribe(type, this);
                }
            }
        });
    }

    void forBehaviours(List<? extends Behaviour> behaviours, boolean firstOnly) {
        if (behaviours.contains(chain)) {
            throw new IllegalArgumentException("a chain cannot wait for itself");
        }
        kind = firstOnly ? Kind.FIRST : Kind.ALL;
        awaited = behaviours.stream()
                .map(each -> each.hasOwner() ? Behaviour.lifeOf(each) : Behaviour.nextLifeOf(each))
                .toList();
        started = new ArrayList<>();
        // Each start may end or detach the chain, or give one of the others an owner.
        for (Life next : awaited) {
            if (life.isOwned() && !next.isOwned() && next.lifecycle == Lifecycle.NEW) {
                started.add(next);
                chain.clock.passOn(next);
                if (life.awake) {
                    chain.owner().addBehaviourAndRun(next.behaviour);
                } else {
                    chain.owner().addBehaviour(next.behaviour);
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

    List<Life> started() {
        return started;
    }

    /** Comes when the chain ends, by any route. */
    void cancel() {
        endAll(started);
    }

    private int finishedCount() {
        int count = 0;
        for (int i = 0; i < awaited.size(); i++) {
            count += awaited.get(i).lifecycle == Lifecycle.FINISHED ? 1 : 0;
        }
        return count;
    }

    /** Chains may wait for chains to any depth, so the innermost end first and no ending calls the next. */
    private void endAll(List<Life> lives) {
        List<Life> outermostFirst = new ArrayList<>();
        for (List<Life> open = new ArrayList<>(lives); !open.isEmpty(); ) {
            Life each = open.remove(open.size() - 1);
            outermostFirst.add(each);
            if (each.isOwned() && !each.isQueued() && each.behaviour instanceof Chain inner) {
                open.addAll(inner.startedByWait());
            }
        }
        Throwable failure = null;
        for (int i = outermostFirst.size() - 1; i >= 0; i--) {
            Life each = outermostFirst.get(i);
            failure = Failures.add(failure, each.isOwned() ? each.end() : null);
        }
        awaited = List.of();
        started = List.of();
        Failures.rethrow(failure);
    }
}
