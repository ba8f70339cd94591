package dev.phalanx.render.view.internal.particle;

import dev.phalanx.spatial.Trig;
import org.joml.Vector2f;

/** Angles in turns, and a table of their sines. Its steps move a corner that is 100 pixels out by a sixth of one. */
final class Turns {
    static final float RADIANS = (float) (2 * Math.PI);

    private static final int STEPS = 4096;

    /** The most that {@link #stepOf} takes. */
    static final float LARGEST = 500;

    /** Adding it rounds a float to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    /** It goes on for a quarter turn, for the cosines. */
    private static final float[] SINES = new float[STEPS + STEPS / 4];

    static {
        // By symmetry, so that the right angles are exact.
        for (int step = 1; step <= STEPS / 4; step++) {
            float sin = Trig.sin(step * (RADIANS / STEPS));
            SINES[step] = sin;
            SINES[STEPS / 2 - step] = sin;
            SINES[STEPS / 2 + step] = -sin;
            SINES[STEPS - step] = -sin;
        }
        System.arraycopy(SINES, 0, SINES, STEPS, STEPS / 4);
    }

    private Turns() {}

    /** The angle that is near zero. */
    static float of(float radians) {
        return nearZero(radians * (1 / RADIANS));
    }

    /** The same angle from -0.5 to 0.5, for one of at most four million turns. */
    static float nearZero(float turns) {
        return turns - ((turns + ROUNDER) - ROUNDER);
    }

    /** The nearest step of the table. */
    static int stepOf(float turns) {
        return Float.floatToRawIntBits(turns + ROUNDER / STEPS) & (STEPS - 1);
    }

    /** Points a vector of this length. The nearest step is turned by the rest, so it is as exact as a float. */
    static void point(float radians, float length, Vector2f out) {
        float turns = of(radians);
        int step = stepOf(turns);
        float rest = (turns - ((turns + ROUNDER / STEPS) - ROUNDER / STEPS)) * RADIANS;
        out.set(length * (cosAt(step) - sinAt(step) * rest), length * (sinAt(step) + cosAt(step) * rest));
    }

    static float sinAt(int step) {
        return SINES[step];
    }

    static float cosAt(int step) {
        return SINES[step + STEPS / 4];
    }
}
