package dev.phalanx.render.gl.texture;

import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;

/** The stored part of a picture or of one of its mipmaps, as a texture holds it: premultiplied, row by row. */
final class Texels {
    private static final int EVEN_BYTES = 0x00FF00FF;

    final int[] values;
    final int width;
    final int height;

    private final Region region;
    private final int level;

    // Where it lies in the untrimmed picture, and the size of that.
    private final int left;
    private final int top;
    private final int wholeWidth;
    private final int wholeHeight;

    Texels(Region region) {
        this(region, 0);
        Pixels pixels = region.stored();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                values[y * width + x] = premultiplied(pixels.rgba(x, y));
            }
        }
    }

    private Texels(Region region, int level) {
        this.region = region;
        this.level = level;
        int rim = level == 0 ? 0 : 1;
        wholeWidth = shrunk(region.width());
        wholeHeight = shrunk(region.height());
        left = Math.max(0, (region.left() >> level) - rim);
        top = Math.max(0, (region.top() >> level) - rim);
        width = Math.min(wholeWidth, shrunk(region.left() + region.stored().width()) + rim) - left;
        height = Math.min(wholeHeight, shrunk(region.top() + region.stored().height()) + rim) - top;
        values = new int[width * height];
    }

    /** The next level, with the mean of each two by two texels. */
    Texels halved() {
        Texels half = new Texels(region, level + 1);
        int next = 0;
        for (int y = 2 * half.top; y < 2 * (half.top + half.height); y += 2) {
            for (int x = 2 * half.left; x < 2 * (half.left + half.width); x += 2) {
                int a = at(x, y);
                int b = at(x + 1, y);
                int c = at(x, y + 1);
                int d = at(x + 1, y + 1);
                half.values[next++] =
                        meanOfEvenBytes(a, b, c, d) | meanOfEvenBytes(a >> 8, b >> 8, c >> 8, d >> 8) << 8;
            }
        }
        return half;
    }

    /** Rounded up. */
    private int shrunk(int length) {
        return ((length - 1) >> level) + 1;
    }

    /** At an odd side of the picture, its last row or column counts twice. What was trimmed is transparent. */
    private int at(int x, int y) {
        int column = Math.min(x, wholeWidth - 1) - left;
        int row = Math.min(y, wholeHeight - 1) - top;
        return column < 0 || row < 0 || column >= width || row >= height ? 0 : values[row * width + column];
    }

    private static int meanOfEvenBytes(int a, int b, int c, int d) {
        return ((a & EVEN_BYTES) + (b & EVEN_BYTES) + (c & EVEN_BYTES) + (d & EVEN_BYTES) + 0x00020002) >> 2
                & EVEN_BYTES;
    }

    private static int premultiplied(int rgba) {
        int alpha = rgba & 0xFF;
        if (alpha == 0xFF) {
            return rgba;
        }
        int result = alpha;
        for (int shift = 8; shift < 32; shift += 8) {
            result |= (((rgba >>> shift & 0xFF) * alpha + 127) / 255) << shift;
        }
        return result;
    }
}
