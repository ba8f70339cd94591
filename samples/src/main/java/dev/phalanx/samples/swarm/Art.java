package dev.phalanx.samples.swarm;

import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;

/** The swarm's pictures and colours. The pictures are white, so that a tint colours them. */
final class Art {
    static final String GLOW = "swarm/glow";
    static final String DART = "swarm/dart";
    static final String SPARK = "swarm/spark";

    /** Per arm, as {@code 0xRRGGBB}: from the centre to the rim. */
    private static final int[][] PALETTES = {
        {0xFFD9A0, 0xFF9A3C, 0xFF4F6E, 0xC02FA8},
        {0xFFD9A0, 0x6FF0C8, 0x22B8F0, 0x2F5BFF},
        {0xFFD9A0, 0xFF7AD0, 0x9A5CFF, 0x5540F0}
    };

    /** A value from 0 to 1 over the square from -1 to 1. */
    private interface Coverage {
        double at(double x, double y);
    }

    private Art() {}

    static void addTo(Assets assets) {
        assets.add(GLOW, white(32, (x, y) -> Math.pow(Math.max(0, 1 - x * x - y * y), 2)));
        assets.add(
                DART, white(12, (x, y) -> 5 * Math.min((1 - x) / 2 - Math.abs(y) + 0.1, x + 0.45 + 0.7 * Math.abs(y))));
        assets.add(
                SPARK,
                white(
                        17,
                        (x, y) -> Math.pow(Math.max(0, 1.25 - Math.sqrt(Math.abs(x)) - Math.sqrt(Math.abs(y))), 1.2)
                                * 1.6));
    }

    /** An arm's colour with no alpha, from the centre at 0 to the rim at 1. */
    static int colorOf(int arm, float reach) {
        int[] palette = PALETTES[arm];
        float position = Math.max(0, Math.min(0.999f, reach * 1.15f)) * (palette.length - 1);
        int index = (int) position;
        int color = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int inner = palette[index] >> shift & 0xFF;
            int outer = palette[index + 1] >> shift & 0xFF;
            color |= (int) (inner + (outer - inner) * (position - index)) << shift;
        }
        return color << 8;
    }

    private static Pixels white(int size, Coverage coverage) {
        return Pixels.paint(size, size, (x, y) -> {
            double value = coverage.at((2 * x + 1.0) / size - 1, (2 * y + 1.0) / size - 1);
            return 0xFFFFFF00 | (int) Math.round(255 * Math.max(0, Math.min(1, value)));
        });
    }
}
