package dev.phalanx.rollback;

import dev.phalanx.ecs.World;
import org.jspecify.annotations.Nullable;

/** Moves a world along the steps of a ring: forwards, back, and forwards again. The caller checks the step numbers. */
final class Stepper<I> {
    private static final long NOTHING = Long.MAX_VALUE;

    final StepRing<I> ring;

    private final World world;
    private @Nullable SelfCheck selfCheck;

    /** The first step that ran with an input that has been corrected since. */
    private long firstStale = NOTHING;

    /** The last step that is final, and the last whose events are out. They differ while a replay is owed. */
    private long confirmed;

    private long delivered;

    /** Where this left the world. Anything else means that someone else has moved it. */
    private long timeline;

    private long worldStep;
    private boolean moving;

    /** The world's steps must be gated. */
    Stepper(World world, int steps) {
        this.world = world;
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

    boolean isBetweenSteps() {
        return !moving && world.extensions().isIdle();
    }

    /** Whether this step or an earlier one has yet to be replayed. */
    boolean isStale(long step) {
        return firstStale <= step;
    }

    void setSelfCheck(boolean on) {
        selfCheck = on ? new SelfCheck(world, this::replayAlone) : null;
    }

    /** Starts over if someone else has moved the world. */
    void follow() {
        if (!moving
                && (timeline != world.extensions().timeline()
                        || worldStep != world.time().stepCount())) {
            startOver();
        }
    }

    void advance(I input) {
        requireBetweenSteps("advance");
        try {
            // Submitted tasks come first, since they may bring corrections.
            world.extensions().step(() -> beginStep(input));
        } finally {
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
        Failures failures = new Failures();
        restore(step, failures);
        ring.dropFrom(step);
        firstStale = NOTHING;
        forgetChecks();
        failures.throwFirst();
    }

    void catchUp() {
        Failures failures = new Failures();
        if (firstStale != NOTHING) {
            requireBetweenSteps("a replay");
            long first = firstStale;
            restore(first, failures);
            forgetChecks();
            for (long step = first; step < ring.next(); step++) {
                if (step > first) {
                    world.snapshot(ring.startOf(step));
                }
                // If the next snapshot is refused, the replay can begin again from here.
                firstStale = step;
                replay(step, failures);
            }
            firstStale = NOTHING;
        }
        deliver();
        failures.throwFirst();
    }

    private void beginStep(I input) {
        follow();
        catchUp();
        if (ring.isFull()) {
            confirm(ring.oldest());
        }
        ring.add(world, input);
        moving = true;
    }

    private void replayAlone(long step) {
        Failures failures = new Failures();
        restore(step, failures);
        replay(step, failures);
        failures.throwFirst();
    }

    /** A refusal is thrown at once. What hooks throw waits, since the world has been restored all the same. */
    private void restore(long step, Failures failures) {
        long before = timeline;
        move(() -> world.restore(ring.startOf(step)), failures);
        if (timeline == before) {
            failures.throwFirst();
        }
    }

    private void replay(long step, Failures failures) {
        move(() -> world.extensions().replay(step), failures);
    }

    private void move(Runnable task, Failures failures) {
        moving = true;
        try {
            failures.attempt(task);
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
            world.extensions().confirm(confirmed);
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

    private void requireBetweenSteps(String deed) {
        if (!isBetweenSteps()) {
            throw new IllegalStateException(
                    deed + " cannot run inside a system, loop, hook or submitted task, or in a closed world;"
                            + " call the Rollback between updates, or from the function given to drive");
        }
    }
}
