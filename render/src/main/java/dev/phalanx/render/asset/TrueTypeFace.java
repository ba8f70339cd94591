package dev.phalanx.render.asset;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTruetype;
import org.lwjgl.system.MemoryUtil;

/**
 * A TrueType font, through stb. Its native copy is made at first use, so that a font which nobody collects from the
 * loading thread holds none.
 */
final class TrueTypeFace extends Typeface {
    private static final float SIZE = 16;
    /** Up to here each whole size has its own pictures. Above, sizes go in steps, so that a zoom makes few. */
    private static final int EXACT_SIZES = 128;

    private static final int SIZE_STEP = 32;
    private static final int LARGEST_SIZE = 256;
    /** No real glyph is larger than this many ems. */
    private static final int LARGEST_GLYPH = 8;

    private static final int MAX_KERNINGS = 1 << 18;

    /** stb keeps a pointer into the bytes, so the two live and die together. */
    private record Native(ByteBuffer bytes, STBTTFontinfo info) {}

    private final int start;
    /** From font units to pixels. */
    private final float scale;

    private final float lineHeight;
    private final float base;
    private final float reach;
    private final Int2DoubleOpenHashMap advances = new Int2DoubleOpenHashMap();
    private final Long2DoubleOpenHashMap kernings = new Long2DoubleOpenHashMap();
    private byte @Nullable [] file;
    private @Nullable Native open;

    TrueTypeFace(byte[] file) {
        this.file = file;
        start = TrueTypeTables.check(file);
        advances.defaultReturnValue(-1);
        kernings.defaultReturnValue(Float.NaN);
        try {
            scale = STBTruetype.stbtt_ScaleForMappingEmToPixels(info(), SIZE);
            int[][] v = new int[4][1];
            STBTruetype.stbtt_GetFontVMetrics(info(), v[0], v[1], v[2]);
            base = v[0][0] * scale;
            lineHeight = (v[0][0] - v[1][0] + v[2][0]) * scale;
            STBTruetype.stbtt_GetFontBoundingBox(info(), v[0], v[1], v[2], v[3]);
            float box = scale * Math.max(Math.max(-v[0][0], -v[1][0]), Math.max(v[2][0], v[3][0]));
            // Two ems more cover the widest blank, with its kerning.
            reach = Math.max(Math.abs(lineHeight), Math.abs(base) + box) + 2 * SIZE;
        } finally {
            closeNative();
        }
    }

    @Override
    public float size() {
        return SIZE;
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
        float advance = (float) advances.get(codePoint);
        if (advance < 0) {
            int glyph = indexOf(codePoint);
            int[] units = new int[1];
            STBTruetype.stbtt_GetGlyphHMetrics(info(), glyph, units, null);
            advance = glyph == 0 ? Float.NaN : (units[0] & 0xFFFF) * scale;
            advances.put(codePoint, advance);
        }
        return advance;
    }

    @Override
    public float kerning(int first, int second) {
        float kerning = (float) kernings.get(pair(first, second));
        if (Float.isNaN(kerning)) {
            if (kernings.size() == MAX_KERNINGS) {
                kernings.clear();
            }
            kerning = STBTruetype.stbtt_GetGlyphKernAdvance(info(), indexOf(first), indexOf(second)) * scale;
            kernings.put(pair(first, second), kerning);
        }
        return kerning;
    }

    @Override
    public float reach() {
        return reach;
    }

    @Override
    public float pictureSize(float pixels) {
        int size = Math.max(1, Math.round(Math.min(pixels, LARGEST_SIZE)));
        return size <= EXACT_SIZES ? size : (float) Math.ceil((float) size / SIZE_STEP) * SIZE_STEP;
    }

    @Override
    public @Nullable Glyph glyph(int codePoint, float pictureSize) {
        float size = pictureSize(pictureSize);
        float toPixels = scale * size / SIZE;
        int glyph = indexOf(codePoint);
        int[][] box = new int[4][1];
        STBTruetype.stbtt_GetGlyphBitmapBox(info(), glyph, toPixels, toPixels, box[0], box[1], box[2], box[3]);
        int width = box[2][0] - box[0][0];
        int height = box[3][0] - box[1][0];
        if (glyph == 0 || Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_GLYPH * size) {
            return null;
        }
        // With a transparent rim, so that a turned glyph has soft edges.
        int stride = width + 2;
        ByteBuffer coverage = MemoryUtil.memCalloc(stride * (height + 2));
        try {
            ByteBuffer inner = coverage.slice(stride + 1, stride * height);
            STBTruetype.stbtt_MakeGlyphBitmap(info(), inner, width, height, stride, toPixels, toPixels, glyph);
            return new Glyph(
                    Pixels.paint(stride, height + 2, (x, y) -> 0xFFFFFF00 | (coverage.get(y * stride + x) & 0xFF)),
                    box[0][0] - 1f,
                    Math.round(base * size / SIZE) + box[1][0] - 1f);
        } finally {
            MemoryUtil.memFree(coverage);
        }
    }

    @Override
    void free() {
        closeNative();
        file = null;
        advances.clear();
        kernings.clear();
    }

    private int indexOf(int codePoint) {
        return Character.isValidCodePoint(codePoint) ? STBTruetype.stbtt_FindGlyphIndex(info(), codePoint) : 0;
    }

    private STBTTFontinfo info() {
        if (open == null) {
            if (file == null) {
                throw new IllegalStateException("the font has been unloaded, or its assets closed");
            }
            open = new Native(MemoryUtil.memAlloc(file.length).put(0, file), STBTTFontinfo.calloc());
            if (!STBTruetype.stbtt_InitFont(open.info, open.bytes, start)) {
                throw new BadFile("it has no Unicode character map, or its outlines cannot be read");
            }
        }
        return open.info;
    }

    private void closeNative() {
        if (open != null) {
            open.info.free();
            MemoryUtil.memFree(open.bytes);
            open = null;
        }
    }
}
