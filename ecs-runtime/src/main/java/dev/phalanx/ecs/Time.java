package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.schedule.Clock;
import dev.phalanx.ecs.internal.schedule.Scheduler;
import org.jspecify.annotations.Nullable;

/** A world's clock. All times are in seconds. */
@Transient
public final class Time {
    private final Clock clock;
    private final Scheduler scheduler;
    private final ExecutionContexts contexts;

    Time(Clock clock, Scheduler scheduler, ExecutionContexts contexts) {
        this.contexts = contexts;
        this.clock = clock;
        this.scheduler = scheduler;
    }

    /** The fixed step during FIXED; otherwise the frame's time, cut to the maximum and scaled by the speed. */
    public float delta() {
        return scheduler.current() == Phase.FIXED ? clock.fixedStep : clock.frameDelta();
    }

    /** The frame's time as it was given to {@link World#update}. */
    public float realDelta() {
        return clock.realDelta();
    }

    /** World time so far. During FIXED it is counted in whole steps, so it is the same at any frame rate. */
    public double elapsed() {
        return scheduler.current() == Phase.FIXED ? clock.steps() * (double) clock.fixedStep : clock.worldTime();
    }

    /** The number of fixed steps that have ended. */
    public long stepCount() {
        return clock.steps();
    }

    /** The length of a fixed step. */
    public float fixedStep() {
        return clock.fixedStep;
    }

    /** How far the frame is between the last fixed step and the next, from 0 to 1. */
    public float alpha() {
        return clock.alpha();
    }

    /** The phase that is running, or null between updates. */
    public @Nullable Phase phase() {
        return scheduler.current();
    }

    /** Whether the running fixed step has run before, and is being run again after a rollback. */
    public boolean isReplay() {
        return clock.isReplaying();
    }

    /** How fast world time runs. */
    public float speed() {
        return clock.speed();
    }

    /** Scales time from the next update on; 0 pauses. */
    public void setSpeed(float speed) {
        requireSpeed(speed);
        // It captures nothing, since games call this in every frame.
        contexts.runOrDefer(
                (entity, bits, target) -> ((Clock) target).setSpeed(Float.intBitsToFloat((int) bits)),
                0,
                Float.floatToRawIntBits(speed),
                clock);
    }

    static float requireSpeed(float speed) {
        if (!(speed >= 0 && Float.isFinite(speed))) {
            throw new IllegalArgumentException("speed is " + speed + ", but must be finite and zero or more");
        }
        return speed;
    }
}
