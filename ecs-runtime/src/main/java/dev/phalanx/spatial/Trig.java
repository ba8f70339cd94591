package dev.phalanx.spatial;

import dev.phalanx.internal.SineSteps;

/**
 * Sine and cosine for a deterministic game. A result is exactly {@link StrictMath}'s, rounded to a float, so it is the
 * same on every machine. That class makes garbage on newer JDKs, and this one does not, up to a million radians.
 */
public final class Trig {
    /** Below it, the number of quarter turns has at most 20 bits. */
    private static final double LARGEST = 1e6;

    // A quarter turn in three parts. The first two have at most 33 bits, so their multiples are exact.
    private static final double QUARTER_HIGH = 0x1.921fb544p0;
    private static final double QUARTER_MIDDLE = 0x1.0b4611a6p-34;
    private static final double QUARTER_LOW = 0x1.3198a2e037073p-69;

    // More than the error of an estimate: what its series leave out, and the rounding of the angle's remainder.
    private static final double SERIES_ERROR = 3e-12;
    private static final double ERROR_A_RADIAN = 4e-16;

    private Trig() {}

    /** The sine of an angle in radians. */
    public static float sin(float angle) {
        return angle == 0 ? angle : sinAhead(angle, 0);
    }

    /** The cosine of an angle in radians. */
    public static float cos(float angle) {
        return sinAhead(angle, 1);
    }

    /**
     * The sine, so many quarter turns after an angle. The table's nearest entry is turned by the rest, and that
     * estimate counts if all within its error round to one float.
     */
    private static float sinAhead(double angle, int quartersAhead) {
        double shifted = angle * (1 / SineSteps.STEP) + SineSteps.ROUNDER;
        int step = (int) Double.doubleToRawLongBits(shifted) + quartersAhead * SineSteps.QUARTER;
        double rest = angle - (shifted - SineSteps.ROUNDER) * SineSteps.STEP;
        double square = rest * rest;
        double restSin = rest - rest * (1 / 6.0) * square;
        double restCos = 1 - square * 0.5 + square * square * (1 / 24.0);
        double sin = SineSteps.sin(step) * restCos + SineSteps.cos(step) * restSin;
        double error = SERIES_ERROR + Math.abs(angle) * ERROR_A_RADIAN;
        float low = (float) (sin - error);
        return low == (float) (sin + error) && Math.abs(angle) <= LARGEST ? low : exactSinAhead(angle, quartersAhead);
    }

    private static float exactSinAhead(double angle, int quartersAhead) {
        if (!(Math.abs(angle) <= LARGEST)) {
            return (float) (quartersAhead == 0 ? StrictMath.sin(angle) : StrictMath.cos(angle));
        }
        double quarters = Math.rint(angle * (2 / Math.PI));
        double rest = angle - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
        int quadrant = (int) quarters + quartersAhead;
        double value = (quadrant & 1) == 0 ? sinNearZero(rest) : cosNearZero(rest);
        return (float) ((quadrant & 2) == 0 ? value : -value);
    }

    // Taylor's series. Within an eighth of a turn, the next terms are too small for a double.
    private static double sinNearZero(double x) {
        double square = x * x;
        double sum = 1 / 355687428096000.0;
        sum = sum * square - 1 / 1307674368000.0;
        sum = sum * square + 1 / 6227020800.0;
        sum = sum * square - 1 / 39916800.0;
        sum = sum * square + 1 / 362880.0;
        sum = sum * square - 1 / 5040.0;
        sum = sum * square + 1 / 120.0;
        sum = sum * square - 1 / 6.0;
        return x + x * square * sum;
    }

    private static double cosNearZero(double x) {
        double square = x * x;
        double sum = 1 / 20922789888000.0;
        sum = sum * square - 1 / 87178291200.0;
        sum = sum * square + 1 / 479001600.0;
        sum = sum * square - 1 / 3628800.0;
        sum = sum * square + 1 / 40320.0;
        sum = sum * square - 1 / 720.0;
        sum = sum * square + 1 / 24.0;
        sum = sum * square - 1 / 2.0;
        return 1 + square * sum;
    }
}
