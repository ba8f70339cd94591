package dev.phalanx.spatial;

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

    private Trig() {}

    /** The sine of an angle in radians. */
    public static float sin(float angle) {
        if (angle == 0) {
            return angle;
        }
        return Math.abs(angle) <= LARGEST ? sinAhead(angle, 0) : (float) StrictMath.sin(angle);
    }

    /** The cosine of an angle in radians. */
    public static float cos(float angle) {
        return Math.abs(angle) <= LARGEST ? sinAhead(angle, 1) : (float) StrictMath.cos(angle);
    }

    /** The sine, so many quarter turns after an angle. */
    private static float sinAhead(double angle, int quartersAhead) {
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
