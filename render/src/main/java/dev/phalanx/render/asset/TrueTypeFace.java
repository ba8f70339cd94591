package dev.phalanx.render.asset;

import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.font.BitmapFontData;
import dev.phalanx.render.asset.internal.font.FreeTypeFont;
import dev.phalanx.render.asset.internal.font.HarfBuzzFont;
import dev.phalanx.render.asset.internal.font.TrueTypeTables;
import dev.phalanx.render.support.Natives;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * A TrueType or OpenType font, through HarfBuzz and FreeType. Its native copy is made at first use, so that a font
 * which nobody collects from the loading thread holds none.
 */
final class TrueTypeFace extends Typeface {
    private static final float SIZE = 16;

    /** Up to here each whole size has its own pictures. Above, sizes go in steps, so that a zoom makes few. */
    private static final int EXACT_SIZES = 128;

    private static final int SIZE_STEP = 32;
    private static final int LARGEST_SIZE = 256;
    private static final int MAX_KERNINGS = 1 << 18;

    /** Both libraries keep pointers into the bytes, so the three live and die together. */
    private record Native(ByteBuffer bytes, FreeTypeFont painter, HarfBuzzFont shaper) {}

    private final String path;

    /** From font units to pixels. */
    private final float scale;

    private final Int2DoubleOpenHashMap advances = new Int2DoubleOpenHashMap();
    private final Long2DoubleOpenHashMap kernings = new Long2DoubleOpenHashMap();
    private byte @Nullable [] file;
    private @Nullable Native open;

    TrueTypeFace(String path, byte[] file) {
        this(path, file, TrueTypeTables.check(file, SIZE));
    }

    private TrueTypeFace(String path, byte[] file, TrueTypeTables.Metrics metrics) {
        super(SIZE, metrics.lineHeight(), metrics.base(), metrics.reach());
        this.path = path;
        this.file = file;
        advances.defaultReturnValue(Double.NEGATIVE_INFINITY);
        kernings.defaultReturnValue(Float.NaN);
        scale = metrics.scale();
        open();
        closeNative();
    }

    @Override
    public float advance(int codePoint) {
        float advance = (float) advances.get(codePoint);
        if (advance == Float.NEGATIVE_INFINITY) {
            int id = idOf(codePoint);
            advance = id == 0 ? Float.NaN : open().shaper.advanceOf(id) * scale;
            advances.put(codePoint, advance);
        }
        return advance;
    }

    @Override
    public float kerning(int first, int second) {
        float kerning = (float) kernings.get(BitmapFontData.pair(first, second));
        if (Float.isNaN(kerning)) {
            if (kernings.size() == MAX_KERNINGS) {
                kernings.clear();
            }
            boolean known = idOf(first) != 0 && idOf(second) != 0;
            kerning = known ? open().shaper.kerningIn(new String(new int[] {first, second}, 0, 2)) * scale : 0;
            kernings.put(BitmapFontData.pair(first, second), kerning);
        }
        return kerning;
    }

    @Override
    public boolean isScalable() {
        return true;
    }

    @Override
    public float pictureSize(float pixels) {
        int size = Math.max(1, Math.round(Math.min(pixels, LARGEST_SIZE)));
        return size <= EXACT_SIZES ? size : (float) Math.ceil((float) size / SIZE_STEP) * SIZE_STEP;
    }

    @Override
    public void shape(String text, int from, int to, boolean rightToLeft, GlyphRun out) {
        Objects.checkFromToIndex(from, to, text.length());
        HarfBuzzFont shaper = open().shaper;
        out.clear();
        shaper.shape(text, from, to, rightToLeft, scale, out.sink);
    }

    @Override
    public @Nullable Glyph glyph(int codePoint, float pictureSize) {
        return picture(idOf(codePoint), pictureSize);
    }

    @Override
    public @Nullable Glyph picture(int id, float pictureSize) {
        float size = pictureSize(pictureSize);
        try {
            return id <= 0 ? null : open().painter.paint(id, size, Math.round(base() * size / SIZE));
        } catch (BadFile e) {
            throw e.in(path);
        }
    }

    @Override
    public void unloaded() {
        closeNative();
        file = null;
        advances.clear();
        kernings.clear();
    }

    private int idOf(int codePoint) {
        return Character.isValidCodePoint(codePoint) ? open().shaper.idOf(codePoint) : 0;
    }

    private Native open() {
        if (open != null) {
            return open;
        }
        if (file == null) {
            throw new IllegalStateException("the font has been unloaded, or its assets closed");
        }
        String lacking = Natives.loadFontLibraries();
        if (lacking != null) {
            throw new BadFile(lacking);
        }
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(0, file);
        try {
            open = new Native(bytes, new FreeTypeFont(bytes), new HarfBuzzFont(bytes));
            return open;
        } catch (BadFile e) {
            MemoryUtil.memFree(bytes);
            throw e;
        }
    }

    private void closeNative() {
        if (open != null) {
            open.shaper.close();
            open.painter.close();
            MemoryUtil.memFree(open.bytes);
            open = null;
        }
    }
}
