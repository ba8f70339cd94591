package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.Glyph;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.internal.file.BadFile;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FreeType;

/** A font in FreeType, which paints glyphs. Each has a library of its own, since fonts load on several threads. */
public final class FreeTypeFont implements AutoCloseable {
    /** No real glyph is larger than this many ems. */
    private static final int LARGEST_GLYPH = 16;

    /** FreeType counts in sixty-fourths of a pixel. */
    private static final int STEPS = 64;

    private final long library;
    private final FT_Face face;
    private float size;

    /** The bytes must outlive it. */
    public FreeTypeFont(ByteBuffer file) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer pointer = stack.callocPointer(1);
            check(FreeType.FT_Init_FreeType(pointer), "FreeType cannot start");
            library = pointer.get(0);
            try {
                check(FreeType.FT_New_Memory_Face(library, file, 0, pointer), "it is damaged");
                face = FT_Face.create(pointer.get(0));
                if (!FreeType.FT_IS_SCALABLE(face) || face.charmap() == null) {
                    throw new BadFile("it has no Unicode character map, or its outlines cannot be read");
                }
            } catch (BadFile e) {
                FreeType.FT_Done_FreeType(library);
                throw e;
            }
        }
    }

    /** Null if the glyph is blank. Its top is given from a line this far above the baseline. */
    @Nullable
    public Glyph paint(int id, float pixelsPerEm, int base) {
        if (pixelsPerEm != size) {
            check(
                    FreeType.FT_Set_Char_Size(face, 0, Math.round((double) pixelsPerEm * STEPS), 0, 0),
                    "it cannot be scaled");
            size = pixelsPerEm;
        }
        String damaged = "its glyph " + id + " is damaged";
        // Hinting would change the widths from size to size, and make a zoom wobble.
        check(FreeType.FT_Load_Glyph(face, id, FreeType.FT_LOAD_NO_HINTING | FreeType.FT_LOAD_NO_BITMAP), damaged);
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        if (Math.max(slot.metrics().width(), slot.metrics().height()) > LARGEST_GLYPH * STEPS * size) {
            throw new BadFile(damaged + ": it is more than " + LARGEST_GLYPH + " times the font's size");
        }
        check(FreeType.FT_Render_Glyph(slot, FreeType.FT_RENDER_MODE_NORMAL), damaged);
        FT_Bitmap bitmap = slot.bitmap();
        int width = bitmap.width();
        int height = bitmap.rows();
        int pitch = bitmap.pitch();
        if (width == 0 || height == 0) {
            return null;
        }
        ByteBuffer coverage = Objects.requireNonNull(bitmap.buffer(pitch * height));
        // With a transparent rim, so that a turned glyph has soft edges.
        Pixels pixels = Pixels.paint(width + 2, height + 2, (x, y) -> {
            boolean inside = x > 0 && y > 0 && x <= width && y <= height;
            return 0xFFFFFF00 | (inside ? coverage.get((y - 1) * pitch + x - 1) & 0xFF : 0);
        });
        return new Glyph(pixels, slot.bitmap_left() - 1f, base - slot.bitmap_top() - 1f);
    }

    /** The library takes its face with it. */
    @Override
    public void close() {
        FreeType.FT_Done_FreeType(library);
    }

    private static void check(int error, String what) {
        if (error != 0) {
            String reason = Objects.requireNonNullElse(FreeType.FT_Error_String(error), "error " + error);
            throw new BadFile(what + "; FreeType says: " + reason);
        }
    }
}
