package dev.phalanx.render.asset;

import it.unimi.dsi.fastutil.doubles.DoubleCollection;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import org.jspecify.annotations.Nullable;

/** A font whose glyphs are ready-made pictures. It never changes. */
final class BitmapFace extends Typeface {
    private final float size;
    private final float lineHeight;
    private final float base;
    private final float reach;
    private final Int2DoubleMap advances;
    private final Int2ObjectMap<Glyph> glyphs;
    private final Long2DoubleMap kernings;

    BitmapFace(
            float size,
            float lineHeight,
            float base,
            Int2DoubleMap advances,
            Int2ObjectMap<Glyph> glyphs,
            Long2DoubleMap kernings) {
        this.size = size;
        this.lineHeight = lineHeight;
        this.base = base;
        this.advances = advances;
        this.glyphs = glyphs;
        this.kernings = kernings;
        advances.defaultReturnValue(Float.NaN);
        float farthest = Math.max(lineHeight, largest(advances.values()) + largest(kernings.values()));
        for (Glyph glyph : glyphs.values()) {
            farthest =
                    Math.max(farthest, Math.abs(glyph.left()) + glyph.pixels().width());
            farthest = Math.max(farthest, Math.abs(glyph.top()) + glyph.pixels().height());
        }
        reach = farthest;
    }

    private static float largest(DoubleCollection values) {
        return (float) values.doubleStream().map(Math::abs).max().orElse(0);
    }

    @Override
    public float size() {
        return size;
    }

    @Override
    public float lineHeight() {
        return lineHeight;
    }

    @Override
    public float base() {
        return base;
    }

    @Override
    public float advance(int codePoint) {
        return (float) advances.get(codePoint);
    }

    @Override
    public float kerning(int first, int second) {
        return (float) kernings.get(pair(first, second));
    }

    @Override
    public float reach() {
        return reach;
    }

    @Override
    public float pictureSize(float pixels) {
        return size;
    }

    @Override
    public @Nullable Glyph glyph(int codePoint, float pictureSize) {
        return glyphs.get(codePoint);
    }
}
