package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.view.internal.particle.ParticleSpec.Aging;
import java.util.Collections;
import java.util.List;

/** An effect's scales and colours, by the steps of life that a particle has left. With none left it has no colour. */
final class AgingTables {
    static final int STEPS = 512;

    /** Adding it rounds a float to a whole number, which is then in the low bits. */
    private static final float WHOLE = 0x1p23f;

    private final float lastScale;

    /** How much the scale's slope changes at each of its values, from the last one back. */
    private final float[] bends;

    /** All steps of the first tint, then those of the next. */
    final int[] colors;

    final int tints;
    final float largestScale;

    AgingTables(Aging aging) {
        tints = aging.tints().size();
        colors = new int[tints * STEPS];

        for (int left = 1; left < STEPS; left++) {
            float lived = (STEPS - 1 - left) / (STEPS - 2f);

            for (int tint = 0; tint < tints; tint++) {
                colors[tint * STEPS + left] =
                        colorAt(aging.colors(), lived, aging.tints().get(tint));
            }
        }
        List<Float> scales = aging.scales();
        largestScale = Collections.max(scales);
        lastScale = scales.get(scales.size() - 1);
        bends = new float[Math.max(1, scales.size() - 1)];
        float slope = 0;
        for (int i = 0; i < scales.size() - 1; i++) {
            float next = (scales.get(bends.length - 1 - i) - scales.get(bends.length - i)) * bends.length / (STEPS - 2);
            bends[i] = next - slope;
            slope = next;
        }
    }

    /** Scales sizes by the results of {@link #stepsLeft}. A sum of ramps is quicker than a table, being vectorised. */
    void scale(float[] sizes, float[] steps, float[] out, int count) {
        float last = lastScale;
        float slope = bends[0];
        for (int i = 0; i < count; i++) {
            float left = steps[i] - (WHOLE + 1);
            float oneIfAlive = (left - Math.abs(left)) * 0.5f + 1;
            out[i] = sizes[i] * oneIfAlive * (last + slope * left);
        }
        for (int i = 1; i < bends.length; i++) {
            addRamp(sizes, steps, 1 + i * (STEPS - 2f) / bends.length, bends[i] / 2, out, count);
        }
    }

    private static void addRamp(float[] sizes, float[] steps, float from, float halfSlope, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            float past = (steps[i] - WHOLE) - from;
            out[i] += sizes[i] * halfSlope * (past + Math.abs(past));
        }
    }

    /** The steps in each second of such a life. It leaves room for rounding. */
    static float paceOf(float life) {
        return (STEPS - 1.1f) / life;
    }

    /** Rounds the steps that are left up to a whole number, which is then in the float's low bits. */
    static float stepsLeft(float secondsLeft, float pace) {
        float steps = secondsLeft * pace;
        return ((steps + Math.abs(steps)) * 0.5f + 0.4999f) + WHOLE;
    }

    static int indexOf(float stepsLeft) {
        return Float.floatToRawIntBits(stepsLeft) & (STEPS - 1);
    }

    private static int colorAt(List<Integer> stops, float lived, int tint) {
        float place = lived * (stops.size() - 1);
        int before = stops.get((int) place);
        int after = stops.get(Math.min((int) place + 1, stops.size() - 1));
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int from = before >>> shift & 0xFF;
            float channel = from + ((after >>> shift & 0xFF) - from) * (place - (int) place);
            mixed |= Math.round(channel * (tint >>> shift & 0xFF) / 255) << shift;
        }
        return mixed;
    }
}
