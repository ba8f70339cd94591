package dev.phalanx.rollback;

import dev.phalanx.ecs.StepGate;
import dev.phalanx.ecs.World;
import dev.phalanx.internal.Failures;
import org.jspecify.annotations.Nullable;

/** Moves a world along the steps of a ring: forwards, back, and forwards again. The caller checks the step numbers. */
final class RollbackStepper<I> {
    private static final long NOTHING = Long.MAX_VALUE;

    final StepRing<I> ring;

    private final World world;
    private final StepGate gate;
    private @Nullable ReplayCheck selfCheck;

    /** The first step that ran with an input that has been corrected since. */
    private long firstStale = NOTHING;

    /** The last step that is final, and the last whose events are out. They differ while a replay is owed. */
    private long confirmed;

    private long delivered;

    /** Where this left the world. Anything else means that someone else has moved it. */
    private long timeline;

    private long worldStep;
    private boolean moving;
    private boolean advancing;

    RollbackStepper(World world, StepGate gate, int steps) {
        this.world = world;
        this.gate = gate;
        ring = new StepRing<>(steps);
        startOver();
    }

    long confirmed() {
        return confirmed;
    }

    /** Whether one of its steps or restores is running. */
    boolean isMoving() {
        return moving;
    }

    /** Whether {@link #advance} is running, with the submitted tasks that come before its step. */
    boolean isAdvancing() {
        return advancing;
    }

    boolean isBetweenSteps() {
        return !moving && world.extensions().isIdle();
    }

    /** Whether this step or an earlier one has yet to be replayed. */
    boolean isStale(long step) {
        return firstStale <= step;
    }

    void setSelfCheck(boolean on) {
        selfCheck = on ? new ReplayCheck(world, this::replayAlone) : null;
    }

    /** Comes when the world is being emptied. Inside a step, that is part of the simulation. */
    void noteClear() {
        if (!moving) {
            startOver();
        }
    }

    /** Starts over if someone else has moved the world. */
    void restartIfMoved() {
        if (!moving
                && (timeline != world.extensions().timeline()
                        || worldStep != world.time().stepCount())) {
            startOver();
        }
    }

    void advance(I input) {
        requireBetweenSteps("advance");
        advancing = true;
        try {
            // Submitted tasks come first, since they may bring corrections.
            gate.step(() -> beginStep(input));
        } finally {
            advancing = false;
            if (moving) {
                stop();
            }
        }
        long step = ring.next() - 1;
        if (selfCheck != null) {
            selfCheck.verify(ring.startOf(step), step > ring.oldest() && step - 1 > confirmed);
        }
    }

    void correct(long step, I input) {
        ring.setInput(step, input);
        firstStale = Math.min(firstStale, step);
    }

    /** What cannot be done from here is left to the next {@link #catchUp}. */
    void confirm(long step) {
        confirmed = Math.max(confirmed, step);
        if (!isStale(confirmed)) {
            deliver();
        } else if (isBetweenSteps()) {
            catchUp();
        }
    }

    void rewindTo(long step) {
        if (isStale(step - 1)) {
            catchUp();
        }
        Throwable failure = restore(step);
        ring.dropFrom(step);
        firstStale = NOTHING;
        forgetChecks();
        Failures.rethrow(failure);
    }

    void catchUp() {
        Throwable failure = null;
        if (firstStale != NOTHING) {
            requireBetweenSteps("a replay");
            long first = firstStale;
            failure = restore(first);
            forgetChecks();
            for (long step = first; step < ring.next(); step++) {
                if (step > first) {
                    world.snapshot(ring.startOf(step));
                }
                // If the next snapshot throws, the replay can begin again from here.
                firstStale = step;
                long replayed = step;
                failure = move(() -> gate.replay(replayed), failure);
            }
            firstStale = NOTHING;
        }
        deliver();
        Failures.rethrow(failure);
    }

    private void beginStep(I input) {
        restartIfMoved();
        catchUp();
        if (ring.isFull()) {
            confirm(ring.oldest());
        }
        ring.add(world, input);
        moving = true;
    }

    private void replayAlone(long step) {
        Failures.rethrow(move(() -> gate.replay(step), restore(step)));
    }

    /** A rejected restore throws at once. What hooks throw waits, since the world has been restored all the same. */
    private @Nullable Throwable restore(long step) {
        long before = timeline;
        Throwable failure = move(() -> gate.restore(ring.startOf(step)), null);
        if (timeline == before) {
            Failures.rethrow(failure);
        }
        return failure;
    }

    /** Returns the first failure so far, so that a replay finishes although a system or hook throws. */
    private @Nullable Throwable move(Runnable task, @Nullable Throwable first) {
        moving = true;
        try {
            return Failures.attempt(first, task);
        } finally {
            stop();
        }
    }

    private void stop() {
        moving = false;
        timeline = world.extensions().timeline();
        worldStep = world.time().stepCount();
    }

    private void deliver() {
        if (confirmed > delivered && !world.extensions().inParallelWork()) {
            gate.confirm(confirmed);
            delivered = confirmed;
        }
    }

    private void startOver() {
        stop();
        ring.restart(worldStep);
        firstStale = NOTHING;
        confirmed = worldStep - 1;
        delivered = Long.MIN_VALUE;
        deliver();
        forgetChecks();
    }

    private void forgetChecks() {
        if (selfCheck != null) {
            selfCheck.forget();
        }
    }

    private void requireBetweenSteps(String action) {
        if (!isBetweenSteps()) {
            throw new IllegalStateException(
                    action + " cannot run inside a system, loop, hook or submitted task, or in a closed world;"
                            + " call the Rollback between updates, or from the function given to drive");
        }
    }
}
