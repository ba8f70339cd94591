package dev.phalanx.render.view.internal.particle;

/**
 * Angles in turns. The sine and cosine are polynomials that are fitted to within 0.0001, and are exact at 0. Unlike a
 * table's, they let the JIT work on eight particles at once.
 */
final class Turns {
    static final float RADIANS = (float) (2 * Math.PI);

    /** Adding it rounds a float to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    private Turns() {}

    /** The angle that is near zero. */
    static float of(float radians) {
        return nearZero(radians * (1 / RADIANS));
    }

    /** The same angle from -0.5 to 0.5, for one of at most four million turns. */
    static float nearZero(float turns) {
        return turns - ((turns + ROUNDER) - ROUNDER);
    }

    /** Of an angle that is near zero. */
    static float sin(float turns) {
        float square = turns * turns;
        return turns
                * (6.283054f + square * (-41.33112f + square * (81.3655f + square * (-74.47098f + square * 32.7689f))));
    }

    /** The same. */
    static float cos(float turns) {
        float square = turns * turns;
        return 1 + square * (-19.73313f + square * (64.70291f + square * (-82.55866f + square * 45.91945f)));
    }
}
