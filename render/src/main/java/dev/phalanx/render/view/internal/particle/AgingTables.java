package dev.phalanx.render.view.internal.particle;

import dev.phalanx.render.view.internal.particle.ParticleSpec.Aging;
import java.util.Collections;
import java.util.List;

/** An effect's scales and colours, by the steps of life that a particle has left. With none left it has no colour. */
final class AgingTables {
    static final int STEPS = 512;

    /** Adding it rounds a float to a whole number, which is then in the low bits. */
    private static final float WHOLE = 0x1p23f;

    /** A colour and a scale in each, so that one read finds both. All steps of the first tint come first. */
    final long[] entries;

    final int tints;
    final float largestScale;

    AgingTables(Aging aging) {
        tints = aging.tints().size();
        entries = new long[tints * STEPS];
        for (int left = 1; left < STEPS; left++) {
            float lived = (STEPS - 1 - left) / (STEPS - 2f);
            long scale = Integer.toUnsignedLong(Float.floatToRawIntBits(scaleAt(aging.scales(), lived)));
            for (int tint = 0; tint < tints; tint++) {
                entries[tint * STEPS + left] =
                        (long) colorAt(aging.colors(), lived, aging.tints().get(tint)) << 32 | scale;
            }
        }
        largestScale = Collections.max(aging.scales());
    }

    static int colorOf(long entry) {
        return (int) (entry >>> 32);
    }

    static float scaleOf(long entry) {
        return Float.intBitsToFloat((int) entry);
    }

    /** Half the steps in each second of such a life. It leaves room for rounding. */
    static float paceOf(float life) {
        return (STEPS - 1.1f) / 2 / life;
    }

    /** The steps that are left, rounded up, are in the low bits. It has no branch and no cast. */
    static int stepsLeft(float secondsLeft, float pace) {
        float halfSteps = secondsLeft * pace;
        return Float.floatToRawIntBits((halfSteps + Math.abs(halfSteps) + 0.4999f) + WHOLE);
    }

    private static float scaleAt(List<Float> stops, float lived) {
        float place = lived * (stops.size() - 1);
        float before = stops.get((int) place);
        return before + (stops.get(Math.min((int) place + 1, stops.size() - 1)) - before) * (place - (int) place);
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
