package dev.phalanx.ecs.internal.schedule;

/** Decides the turns of a system that runs only every so often. */
public final class Interval {
    /** The share of the period that rounding may have lost. */
    private static final double TOLERANCE = 1e-6;

    public final float period;

    /** Carries the remainder, so that the turns keep the period on average. */
    public double due;

    /** The time since the last turn. */
    public double covered;

    public Interval(float period) {
        this.period = period;
    }

    /** Lets time pass, and tells whether a turn has come. */
    public boolean advance(float delta) {
        due += delta;
        covered += delta;
        return due >= period * (1 - TOLERANCE);
    }

    /** Takes the turn, and returns the time since the last. Turns that a long frame has passed over are not made up. */
    public float take() {
        due = (due - period) % period;
        float seconds = (float) covered;
        covered = 0;
        return seconds;
    }
}
