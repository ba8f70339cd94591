package dev.phalanx.render.pipeline.pose;

import dev.phalanx.internal.SineSteps;

/** Sine and cosine to float accuracy, many times faster than the JDK's, for turning what is drawn. */
final class SinCosTable {
    /** Up to here, a double holds the angle's remainder exactly enough. */
    private static final float LARGEST = 1e6f;

    private final float[] restCosines = new float[PoseWindow.WINDOW];
    private final float[] restSines = new float[PoseWindow.WINDOW];

    /** It takes the nearest entries of the table, and corrects them by the small angles that are left. */
    void fill(float[] angles, int count, float[] cosines, float[] sines) {
        lookUp(angles, count, cosines, sines);
        // Longer loops would not be vectorised.
        for (int i = 0; i < count; i++) {
            float rest = restSines[i];
            restCosines[i] = 1 - rest * rest * 0.5f;
            restSines[i] = rest - rest * rest * rest * (1 / 6f);
        }
        correct(count, cosines, sines);
    }

    private void lookUp(float[] angles, int count, float[] cosines, float[] sines) {
        for (int i = 0; i < count; i++) {
            float angle = angles[i];
            if (Math.abs(angle) <= LARGEST) {
                double shifted = angle * (1 / SineSteps.STEP) + SineSteps.ROUNDER;
                int steps = (int) Double.doubleToRawLongBits(shifted);
                restSines[i] = (float) (angle - (shifted - SineSteps.ROUNDER) * SineSteps.STEP);
                sines[i] = (float) SineSteps.sin(steps);
                cosines[i] = (float) SineSteps.cos(steps);
            } else {
                restSines[i] = 0;
                sines[i] = (float) StrictMath.sin(angle);
                cosines[i] = (float) StrictMath.cos(angle);
            }
        }
    }

    private void correct(int count, float[] cosines, float[] sines) {
        for (int i = 0; i < count; i++) {
            float cos = cosines[i];
            float sin = sines[i];
            float restCos = restCosines[i];
            float restSin = restSines[i];
            cosines[i] = cos * restCos - sin * restSin;
            sines[i] = sin * restCos + cos * restSin;
        }
    }
}
