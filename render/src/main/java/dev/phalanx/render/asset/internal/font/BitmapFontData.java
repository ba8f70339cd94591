package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.Glyph;
import it.unimi.dsi.fastutil.doubles.DoubleCollection;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;

/** A font of ready-made pictures, by code points. The key of a kerning is a {@link #pair}. */
public record BitmapFontData(
        float size,
        float lineHeight,
        float base,
        Int2DoubleMap advances,
        Int2ObjectMap<Glyph> glyphs,
        Long2DoubleMap kernings) {
    /** Two code points as one key. */
    public static long pair(int first, int second) {
        return (long) first << 32 | Integer.toUnsignedLong(second);
    }

    /** As {@code Typeface.reach}. */
    public float reach() {
        float farthest = Math.max(lineHeight, largest(advances.values()) + largest(kernings.values()));
        for (Glyph glyph : glyphs.values()) {
            farthest =
                    Math.max(farthest, Math.abs(glyph.left()) + glyph.pixels().width());
            farthest = Math.max(farthest, Math.abs(glyph.top()) + glyph.pixels().height());
        }
        return farthest;
    }

    private static float largest(DoubleCollection values) {
        return (float) values.doubleStream().map(Math::abs).max().orElse(0);
    }
}
