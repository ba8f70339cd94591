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

    private SinCosTable() {}

    static void fill(float[] angles, int count, float[] cosines, float[] sines) {
        for (int i = 0; i < count; i++) {
            float angle = angles[i];
            if (Math.abs(angle) <= LARGEST) {
                // The nearest entry of the table, corrected by the small angle that is left.
                double steps = Math.rint(angle * (1 / STEP));
                float rest = (float) (angle - steps * STEP);
                float sin = SINES[(int) steps & (STEPS - 1)];
                float cos = SINES[((int) steps + STEPS / 4) & (STEPS - 1)];
                float restCos = 1 - rest * rest * 0.5f;
                float restSin = rest - rest * rest * rest * (1 / 6f);
                cosines[i] = cos * restCos - sin * restSin;
                sines[i] = sin * restCos + cos * restSin;
            } else {
                cosines[i] = (float) StrictMath.cos(angle);
                sines[i] = (float) StrictMath.sin(angle);
            }
        }
    }
}
