package dev.phalanx.bench.ordinary.common;

/** The area that the entities stay in. */
public final class Screen {
    public static final float WIDTH = 1280;
    public static final float HEIGHT = 720;
    public static final float FULL_TURN = (float) (2 * Math.PI);

    private Screen() {}

    /** A value that has just left the range from 0 to the limit, brought in at the other end. */
    public static float wrap(float value, float limit) {
        return value < 0 ? value + limit : value > limit ? value - limit : value;
    }

    public static float clamp(float value, float limit) {
        return value < 0 ? 0 : value > limit ? limit : value;
    }
}
