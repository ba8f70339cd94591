package dev.phalanx.render.pipeline.pose;

/** Sine and cosine to float accuracy, many times faster than the JDK's, for turning what is drawn. */
final class SinCosTable {
    private static final int STEPS = 256;
    private static final double STEP = 2 * Math.PI / STEPS;
    /** Up to here, a double holds the angle's remainder exactly enough. */
    private static final float LARGEST = 1e6f;

    private static final float[] SINES = new float[STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            SINES[i] = i % (STEPS / 2) == 0 ? 0 : (float) StrictMath.sin(i * STEP);
        }
    }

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
                double steps = Math.rint(angle * (1 / STEP));
                restSines[i] = (float) (angle - steps * STEP);
                sines[i] = SINES[(int) steps & (STEPS - 1)];
                cosines[i] = SINES[((int) steps + STEPS / 4) & (STEPS - 1)];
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
