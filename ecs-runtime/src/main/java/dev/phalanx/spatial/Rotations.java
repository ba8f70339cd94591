package dev.phalanx.spatial;

/** An angle's cosine and sine in one {@code long}. They are those of {@link Trig}. */
final class Rotations {
    /** That of the angle 0, whose sine is a positive zero whatever the angle's sign. */
    static final long NONE = pack(1, 0);

    private Rotations() {}

    static long of(float angle) {
        return angle == 0 ? NONE : pack(Trig.cos(angle), Trig.sin(angle));
    }

    static float cos(long rotation) {
        return Float.intBitsToFloat((int) (rotation >>> 32));
    }

    static float sin(long rotation) {
        return Float.intBitsToFloat((int) rotation);
    }

    private static long pack(float cos, float sin) {
        return (long) Float.floatToRawIntBits(cos) << 32 | Integer.toUnsignedLong(Float.floatToRawIntBits(sin));
    }
}
