package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.font.HarfBuzzFont;
import java.util.Arrays;
import java.util.Objects;

/**
 * The glyphs that {@link Typeface#shape} gives, from left to right. Distances are in the font's pixels. One object can
 * serve any number of calls.
 */
public final class GlyphRun {
    /** In place of the number of a glyph, where the font lacks the character. It has no advance. */
    public static final int MISSING = -1;

    /** Made once, so that shaping makes no garbage. */
    final HarfBuzzFont.GlyphSink sink = this::add;

    private int[] ids = new int[16];
    private int[] indices = new int[16];
    private float[] advances = new float[16];
    private float[] offsetXs = new float[16];
    private float[] offsetYs = new float[16];
    private int count;

    /** An empty run. */
    public GlyphRun() {}

    /** The number of glyphs. */
    public int count() {
        return count;
    }

    /** The font's number for a glyph, for {@link Typeface#picture}, or {@link #MISSING}. */
    public int id(int glyph) {
        return ids[Objects.checkIndex(glyph, count)];
    }

    /** The index in the text of the first character that a glyph stands for. */
    public int index(int glyph) {
        return indices[Objects.checkIndex(glyph, count)];
    }

    /** How far a glyph moves the pen to the right, kerning included. */
    public float advance(int glyph) {
        return advances[Objects.checkIndex(glyph, count)];
    }

    /** How far to the right of the pen a glyph is drawn. */
    public float offsetX(int glyph) {
        return offsetXs[Objects.checkIndex(glyph, count)];
    }

    /** How far below the pen a glyph is drawn. */
    public float offsetY(int glyph) {
        return offsetYs[Objects.checkIndex(glyph, count)];
    }

    void clear() {
        count = 0;
    }

    void add(int id, int index, float advance, float offsetX, float offsetY) {
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count);
            indices = Arrays.copyOf(indices, 2 * count);
            advances = Arrays.copyOf(advances, 2 * count);
            offsetXs = Arrays.copyOf(offsetXs, 2 * count);
            offsetYs = Arrays.copyOf(offsetYs, 2 * count);
        }
        ids[count] = id;
        indices[count] = index;
        advances[count] = advance;
        offsetXs[count] = offsetX;
        offsetYs[count++] = offsetY;
    }

    void addToAdvance(int glyph, float more) {
        advances[glyph] += more;
    }
}
