package dev.phalanx.internal;

/** The sines of equal steps around a turn. The table is filled when the first is asked for. */
public final class SineSteps {
    private static final int STEPS = 256;

    /** The steps in a quarter turn. */
    public static final int QUARTER = STEPS / 4;

    /** In radians. */
    public static final double STEP = 2 * Math.PI / STEPS;

    /** Adding it rounds a double to a whole number, which is then in the low bits. */
    public static final double ROUNDER = 0x1.8p52;

    private static final double[] SINES = new double[STEPS];

    static {
        // By symmetry, which leaves the sines of no turn and of half a turn exactly 0.
        for (int step = 1; step <= QUARTER; step++) {
            double sin = StrictMath.sin(step * STEP);
            SINES[step] = sin;
            SINES[2 * QUARTER - step] = sin;
            SINES[2 * QUARTER + step] = -sin;
            SINES[STEPS - step] = -sin;
        }
    }

    private SineSteps() {}

    /** The sine of any number of steps. */
    public static double sin(int steps) {
        return SINES[steps & (STEPS - 1)];
    }

    /** The cosine of any number of steps. */
    public static double cos(int steps) {
        return sin(steps + QUARTER);
    }
}
