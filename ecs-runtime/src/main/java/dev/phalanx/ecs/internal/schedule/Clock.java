package dev.phalanx.ecs.internal.schedule;

/** Turns frame times into fixed steps. */
public final class Clock {
    /**
     * The share of a period that may be missing when it counts as full: in floats, 3 / 60f is less than three steps.
     */
    private static final double TOLERANCE = 1e-4;

    public final float fixedStep;
    private final float maxDelta;
    private float speed;
    private float realDelta;
    private float frameDelta;
    private long steps;

    /** The time that frames and bare steps have covered. */
    public double elapsed;

    public boolean replaying;
    private double accumulated;

    /** How far restores and replays have moved the step count. It is kept apart so that they add no rounding error. */
    private long shiftedSteps;

    public Clock(float fixedStep, float maxDelta, float speed) {
        this.fixedStep = fixedStep;
        this.maxDelta = maxDelta;
        this.speed = speed;
    }

    public float speed() {
        return speed;
    }

    public void setSpeed(float speed) {
        this.speed = speed;
    }

    public float realDelta() {
        return realDelta;
    }

    public float frameDelta() {
        return frameDelta;
    }

    public long steps() {
        return steps;
    }

    public boolean isReplaying() {
        return replaying;
    }

    public void beginFrame(float delta) {
        realDelta = delta;
        frameDelta = Math.min(delta, maxDelta) * speed;
        elapsed += frameDelta;
        accumulated += frameDelta;
    }

    /** Takes one step out of the accumulated time, if it holds one. */
    public boolean takeStep() {
        if (accumulated < fixedStep * (1 - TOLERANCE)) {
            return false;
        }
        accumulated -= fixedStep;
        return true;
    }

    /** Forgets the steps that a failed frame has left, so that they do not pile up. */
    public void dropSteps() {
        if (accumulated >= fixedStep * (1 - TOLERANCE)) {
            accumulated %= fixedStep;
            takeStep();
        }
    }

    /** Sets the step count, and moves world time with it. */
    public void jumpTo(long step) {
        shiftedSteps += step - steps;
        steps = step;
    }

    /** Counts a step that has ended. A replayed one makes up for the time that the jump before it took back. */
    public void countStep() {
        steps++;
        shiftedSteps += replaying ? 1 : 0;
    }

    public double worldTime() {
        return Math.max(0, elapsed + shiftedSteps * (double) fixedStep);
    }

    public float alpha() {
        return (float) Math.min(1, Math.max(0, accumulated / fixedStep));
    }

    public static float requireDuration(String name, float seconds) {
        if (!(seconds >= 1e-6f && Float.isFinite(seconds))) {
            throw new IllegalArgumentException(
                    name + " is " + seconds + ", but must be finite and at least a microsecond");
        }
        return seconds;
    }
}
