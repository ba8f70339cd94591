package dev.phalanx.spatial;

/** An angle's cosine and sine in one {@code long}. They are exactly those of {@link Trig}, but found faster. */
final class Rotations {
    /** That of the angle 0, whose sine is a positive zero whatever the angle's sign. */
    static final long NONE = pack(1, 0);

    private static final int STEPS = 256;
    private static final double STEP = 2 * Math.PI / STEPS;

    /** Adding it rounds a double to a whole number, which is then in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    // More than the error of an estimate: what the series leave out, and the rounding of the angle's remainder.
    private static final double SERIES_ERROR = 3e-12;
    private static final double ERROR_A_RADIAN = 4e-16;

    private Rotations() {}

    static long of(float angle) {
        return angle == 0 ? NONE : estimate(angle);
    }

    static float cos(long rotation) {
        return Float.intBitsToFloat((int) (rotation >>> 32));
    }

    static float sin(long rotation) {
        return Float.intBitsToFloat((int) rotation);
    }

    /** The table's nearest entry is turned by the rest. That counts if all within its error round to one float. */
    private static long estimate(double angle) {
        double shifted = angle * (1 / STEP) + ROUNDER;
        int step = (int) Double.doubleToRawLongBits(shifted);
        double rest = angle - (shifted - ROUNDER) * STEP;
        double square = rest * rest;
        double restSin = rest - rest * (1 / 6.0) * square;
        double restCos = 1 - square * 0.5 + square * square * (1 / 24.0);
        double stepSin = Sines.TABLE[step & (STEPS - 1)];
        double stepCos = Sines.TABLE[(step + STEPS / 4) & (STEPS - 1)];
        double cos = stepCos * restCos - stepSin * restSin;
        double sin = stepSin * restCos + stepCos * restSin;
        double error = SERIES_ERROR + Math.abs(angle) * ERROR_A_RADIAN;
        long low = pack((float) (cos - error), (float) (sin - error));
        long high = pack((float) (cos + error), (float) (sin + error));
        return low == high && error < 1e-9 ? low : exactly((float) angle);
    }

    private static long exactly(float angle) {
        return pack(Trig.cos(angle), Trig.sin(angle));
    }

    private static long pack(float cos, float sin) {
        return (long) Float.floatToRawIntBits(cos) << 32 | Integer.toUnsignedLong(Float.floatToRawIntBits(sin));
    }

    /** A class of its own, so that a game in which nothing is turned does not fill it. */
    private static final class Sines {
        static final double[] TABLE = new double[STEPS];

        static {
            for (int step = 0; step < STEPS; step++) {
                TABLE[step] = StrictMath.sin(step * STEP);
            }
        }

        private Sines() {}
    }
}
