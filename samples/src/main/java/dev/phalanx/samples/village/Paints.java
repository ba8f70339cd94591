package dev.phalanx.samples.village;

import dev.phalanx.render.asset.Pixels;

/** The colours and the grain that all pictures share. */
final class Paints {
    static final int OUTLINE = 0x281C2CFF;
    static final int SHADOW = 0x10182848;
    static final int WOOD = 0x96643CFF;
    static final int STONE = 0x9C9AA4FF;

    private Paints() {}

    static int shade(int color, float factor) {
        int result = color & 0xFF;
        for (int shift = 8; shift < 32; shift += 8) {
            result |= Math.min(255, (int) ((color >>> shift & 0xFF) * factor)) << shift;
        }
        return result;
    }

    /** A number from 0 to 1 that looks random, and is always the same for one place. */
    static float grain(int x, int y) {
        int bits = x * 0x27D4EB2D + y * 0x165667B1;
        bits = (bits ^ bits >>> 15) * 0x2C1B3C6D;
        bits = (bits ^ bits >>> 12) * 0x297A2D39;
        return (bits >>> 8) / (float) (1 << 24);
    }

    /** Bricks, planks or roof tiles: rows of blocks, each row set off by half a block. */
    static int courses(int color, int width, int height, int x, int y) {
        int along = x + y / height % 2 * width / 2;
        boolean joint = y % height == height - 1 || along % width == 0;
        return shade(color, joint ? 0.72f : 0.92f + 0.16f * grain(along / width, y / height));
    }

    /** Paints a picture, draws a line round it, and lets it cast a shadow on the ground. */
    static Pixels outlined(int width, int height, float shadowWidth, Pixels.Painter painter) {
        Pixels.Painter kept =
                (x, y) -> x < 1 || y < 1 || x > width - 2 || y >= height - Props.SHADOW ? 0 : painter.rgba(x, y);
        return Pixels.paint(width, height, (x, y) -> {
            if (kept.rgba(x, y) != 0) {
                return kept.rgba(x, y);
            }
            if ((kept.rgba(x - 1, y) | kept.rgba(x + 1, y) | kept.rgba(x, y - 1) | kept.rgba(x, y + 1)) != 0) {
                return OUTLINE;
            }
            return Math.hypot((x + 0.5 - width / 2.0) / shadowWidth * 2, (y + 4.5 - height) / 4.5) < 1 ? SHADOW : 0;
        });
    }

    /** Puts frames of one size side by side. */
    static Pixels sheet(Pixels... frames) {
        int width = frames[0].width();
        return Pixels.paint(width * frames.length, frames[0].height(), (x, y) -> frames[x / width].rgba(x % width, y));
    }
}
