package dev.phalanx.ecs.internal.schedule;

/** Decides when a system is due that runs only every so often. */
public final class Interval {
    /** The share of the period that rounding may have lost. */
    private static final double TOLERANCE = 1e-6;

    public final float period;

    /** Carries the remainder, so that the runs keep the period on average. */
    private double due;

    /** The time since the last run. */
    private double covered;

    public Interval(float period) {
        this.period = period;
    }

    public double due() {
        return due;
    }

    public double covered() {
        return covered;
    }

    public void restore(double due, double covered) {
        this.due = due;
        this.covered = covered;
    }

    /** Lets time pass, and tells whether a run is due. */
    public boolean advance(float delta) {
        due += delta;
        covered += delta;
        return due >= period * (1 - TOLERANCE);
    }

    /** Begins the run, and returns the time since the last. Runs that a long frame has passed over are not made up. */
    public float take() {
        due = (due - period) % period;
        float seconds = (float) covered;
        covered = 0;
        return seconds;
    }
}
