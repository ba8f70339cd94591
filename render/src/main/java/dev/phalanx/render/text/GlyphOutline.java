package dev.phalanx.render.text;

import dev.phalanx.render.asset.Pixels;
import java.util.Arrays;

/**
 * How the silhouette of a glyph is grown, for an outline or a shadow. It works on pictures, so it serves any font.
 *
 * @param radius how far it grows, in the pixels of the result
 * @param zoom how many of those make a pixel of the glyph
 * @param hard whether a glyph with hard edges gets an outline with hard edges
 * @param hollow whether the glyph's own place is left out, since the outline would show through translucent letters
 */
public record GlyphOutline(float radius, int zoom, boolean hard, boolean hollow) {
    /** The pixels that the result has beyond the glyph on each side. */
    public int padding() {
        return (int) Math.ceil(radius);
    }

    /** The grown silhouette, in white. */
    public Pixels around(Pixels glyph) {
        int padding = padding();
        int width = glyph.width() * zoom + 2 * padding;
        int height = glyph.height() * zoom + 2 * padding;
        int[] own = new int[width * height];
        boolean soft = !hard;
        for (int y = padding; y < height - padding; y++) {
            for (int x = padding; x < width - padding; x++) {
                int alpha = glyph.rgba((x - padding) / zoom, (y - padding) / zoom) & 0xFF;
                own[y * width + x] = alpha;
                soft |= alpha > 0 && alpha < 0xFF;
            }
        }
        int[] grown = padding == 0 ? own : grow(own, width);
        boolean rounded = !soft;
        return Pixels.paint(width, height, (x, y) -> {
            int alpha = Math.max(0, Math.min(0xFF, grown[y * width + x]) - (hollow ? own[y * width + x] : 0));
            return 0xFFFFFF00 | (rounded ? (alpha >> 7) * 0xFF : alpha);
        });
    }

    /** A pixel's alpha tells how far into it the edge lies, so each adds a disc of the radius plus that alpha. */
    private int[] grow(int[] own, int width) {
        int padding = padding();
        int side = 2 * padding + 1;
        int[] disc = new int[side * side];
        Arrays.setAll(disc, i -> {
            int row = i / side;
            return (int) Math.round(0xFF * (radius - Math.hypot(i % side - padding, row - padding)));
        });
        int[] grown = new int[own.length];
        for (int at = 0; at < own.length; at++) {
            int alpha = own[at];
            if (alpha == 0) {
                continue;
            }
            grown[at] = Math.max(grown[at], alpha + disc[disc.length / 2]);
            // The discs of its neighbours cover that of a pixel on the inside.
            boolean inside =
                    Math.min(Math.min(own[at - 1], own[at + 1]), Math.min(own[at - width], own[at + width])) >= alpha;
            for (int row = 0; !inside && row < side; row++) {
                int start = at + (row - padding) * width - padding;
                for (int column = 0; column < side; column++) {
                    grown[start + column] = Math.max(grown[start + column], alpha + disc[row * side + column]);
                }
            }
        }
        return grown;
    }
}
