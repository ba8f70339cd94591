package dev.phalanx.scene;

import dev.phalanx.internal.Failures;
import dev.phalanx.scene.internal.graph.BehaviourSet;
import dev.phalanx.scene.internal.graph.BehaviourState;
import dev.phalanx.scene.internal.graph.UpdateOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the behaviours in FIXED and UPDATE. */
final class BehaviourPasses {
    /** The share of a step that may be missing from a full period, since neither is exact in floats. */
    private static final double TOLERANCE = 1e-4;

    private static final int MOST_NESTED_STARTS = 200;

    private final Scene scene;
    private final double stepsPerSecond;

    private final UpdateOrder updateOrder;

    /** The queued behaviours that may have an attached owner. */
    private final BehaviourSet expected = new BehaviourSet();

    /** The index of the behaviour whose {@code onUpdate} is running, or -1. */
    private int current = -1;

    private int nestedStarts;

    /** That behaviour's state if it has ended, since the update order then no longer lists it. */
    private @Nullable BehaviourState endedInUpdate;

    BehaviourPasses(Scene scene) {
        this.scene = scene;
        updateOrder = scene.graph.updateOrder;
        // 1 / 60f is not quite a sixtieth, and the difference would add up.
        double exact = 1.0 / scene.world.time().fixedStep();
        stepsPerSecond = Math.abs(exact - Math.rint(exact)) < exact * 1e-7 ? Math.rint(exact) : exact;
    }

    /** A behaviour that starts may start others at once, each of which takes more of the stack. */
    void startAndRun(GameObject owner, Behaviour behaviour) {
        if (nestedStarts == MOST_NESTED_STARTS) {
            throw new IllegalStateException("behaviour " + behaviour.name() + " cannot run now: " + MOST_NESTED_STARTS
                    + " behaviours are starting one inside another, which is the limit; queue it with"
                    + " addBehaviour, or put the steps of nested chains into one with append");
        }
        nestedStarts++;
        try {
            owner.queue(behaviour).startAndRun();
        } finally {
            nestedStarts--;
        }
    }

    void expectStart(BehaviourState state) {
        expected.add(state);
    }

    void forgetStart(BehaviourState state) {
        expected.remove(state);
    }

    void noteEnding(BehaviourState state) {
        if (current >= 0 && updateOrder.stateAt(current) == state) {
            endedInUpdate = state;
        }
        updateOrder.noteEnding(state);
    }

    boolean isUpdating(Behaviour behaviour) {
        return current >= 0 && updating().behaviour == behaviour;
    }

    void update(float delta) {
        scene.delayedTasks.advance(delta);
        begin();
        @Nullable Behaviour[] due = updateOrder.behaviours;
        try {
            for (int i = 0, end = updateOrder.size; i < end; i++) {
                Behaviour behaviour = due[i];
                if (behaviour != null) {
                    current = i;
                    behaviour.onUpdate(delta);
                }
            }
        } catch (Throwable e) {
            throw Failures.unchecked(updating().describeFailure("onUpdate", e));
        } finally {
            current = -1;
            endedInUpdate = null;
        }
        scene.delayedTasks.runDue();
    }

    void step() {
        if (scene.world.time().isReplay()) {
            return;
        }
        begin();
        for (int i = 0; i < updateOrder.withFrequency.size(); i++) {
            BehaviourState state = updateOrder.withFrequency.get(i);
            if (state.awake) {
                state.steps++;
                runPeriods(state);
            }
        }
    }

    private void runPeriods(BehaviourState state) {
        state.runningCallbacks++;
        try {
            // A callback may change the frequency, which starts the count again.
            while (state.awake && isPeriodFull(state)) {
                state.periods++;
                state.behaviour.onFixedUpdate(1 / state.frequency);
            }
        } catch (Throwable e) {
            throw Failures.unchecked(state.describeFailure("onFixedUpdate", e));
        } finally {
            state.runningCallbacks--;
        }
    }

    private boolean isPeriodFull(BehaviourState state) {
        double covered = (state.steps + TOLERANCE) * state.frequency;
        return state.steps > 0 && covered >= (state.periods + 1) * stepsPerSecond;
    }

    private BehaviourState updating() {
        BehaviourState state = updateOrder.stateAt(current);
        return Objects.requireNonNull(state != null ? state : endedInUpdate);
    }

    private void begin() {
        Failures.rethrow(scene.builtIns.release(null));
        if (!expected.isEmpty()) {
            startQueued();
        }
        scene.messages.deliverEvents();
        updateOrder.refresh();
    }

    /** Each stays expected until it starts, so a failure loses none. */
    private void startQueued() {
        List<BehaviourState> starting = new ArrayList<>(expected.size());
        for (int i = 0; i < expected.size(); ) {
            BehaviourState state = expected.get(i);
            if (scene.graph.isAttached(state.node().entity)) {
                starting.add(state);
                i++;
            } else {
                expected.remove(state);
            }
        }
        scene.graph.sort(starting);
        for (BehaviourState state : starting) {
            scene.graph.runAsCaused(state.queuedInStep, state::start);
        }
    }
}
