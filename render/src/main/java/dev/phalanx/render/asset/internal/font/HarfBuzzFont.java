package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.GlyphRun;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** A font in HarfBuzz, which chooses and places glyphs. Distances are in font units, unless they are scaled. */
public final class HarfBuzzFont implements AutoCloseable {
    /** Takes glyphs as a {@link GlyphRun} holds them. */
    public interface GlyphSink {
        void add(int id, int index, float advance, float offsetX, float offsetY);
    }

    /** HarfBuzz looks at five characters on each side of a run, to join letters across its ends. */
    private static final int CONTEXT = 10;

    private static final int LAST_ID = 0xFFFF;

    private final long font;
    private final long buffer;

    /** The machine's language would otherwise choose between glyphs, and change widths from player to player. */
    private final long language = HarfBuzz.hb_language_from_string("und");

    private ShortBuffer units = MemoryUtil.memAllocShort(64);

    /** The bytes must outlive it. */
    public HarfBuzzFont(ByteBuffer file) {
        long blob = HarfBuzz.hb_blob_create(file, HarfBuzz.HB_MEMORY_MODE_READONLY, 0, null);
        long face = HarfBuzz.hb_face_create(blob, 0);
        font = HarfBuzz.hb_font_create(face);
        HarfBuzz.hb_face_destroy(face);
        HarfBuzz.hb_blob_destroy(blob);
        buffer = HarfBuzz.hb_buffer_create();
    }

    /** Zero if the font lacks the character. */
    public int idOf(int codePoint) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer id = stack.callocInt(1);
            return HarfBuzz.hb_font_get_nominal_glyph(font, codePoint, id) ? id.get(0) : 0;
        }
    }

    public int advanceOf(int id) {
        return HarfBuzz.hb_font_get_glyph_h_advance(font, id);
    }

    /** How much wider a text is with kerning than without. */
    public float kerningIn(String text) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_feature_t.Buffer unkerned = hb_feature_t.calloc(1, stack);
            HarfBuzz.hb_feature_from_string("-kern", unkerned.get(0));
            return widthOf(text, null) - widthOf(text, unkerned);
        }
    }

    public void shape(String text, int from, int to, boolean rightToLeft, float scale, GlyphSink out) {
        int start = fill(text, from, to, rightToLeft);
        HarfBuzz.hb_shape(font, buffer, null);

        // By address, since the wrappers of these structs would be garbage.
        long glyph = HarfBuzz.nhb_buffer_get_glyph_infos(buffer, MemoryUtil.NULL);
        long place = HarfBuzz.nhb_buffer_get_glyph_positions(buffer, MemoryUtil.NULL);
        for (int left = HarfBuzz.hb_buffer_get_length(buffer); left > 0; left--) {
            int id = hb_glyph_info_t.ncodepoint(glyph);
            int index = start + hb_glyph_info_t.ncluster(glyph);
            // A damaged character map can give any number.
            if (id <= 0 || id > LAST_ID) {
                out.add(GlyphRun.MISSING, index, 0, 0, 0);
            } else {
                out.add(
                        id,
                        index,
                        hb_glyph_position_t.nx_advance(place) * scale,
                        hb_glyph_position_t.nx_offset(place) * scale,
                        -hb_glyph_position_t.ny_offset(place) * scale);
            }
            glyph += hb_glyph_info_t.SIZEOF;
            place += hb_glyph_position_t.SIZEOF;
        }
    }

    @Override
    public void close() {
        MemoryUtil.memFree(units);
        HarfBuzz.hb_buffer_destroy(buffer);
        HarfBuzz.hb_font_destroy(font);
    }

    private float widthOf(String text, hb_feature_t.@Nullable Buffer features) {
        fill(text, 0, text.length(), false);
        HarfBuzz.hb_shape(font, buffer, features);
        hb_glyph_position_t.Buffer places = HarfBuzz.hb_buffer_get_glyph_positions(buffer);
        return places == null
                ? 0
                : places.stream().mapToInt(hb_glyph_position_t::x_advance).sum();
    }

    /** Returns the index in the text from which the buffer counts. */
    private int fill(String text, int from, int to, boolean rightToLeft) {
        int start = Math.max(0, from - CONTEXT);
        HarfBuzz.hb_buffer_clear_contents(buffer);
        int length = Math.min(text.length(), to + CONTEXT) - start;
        if (units.capacity() < length) {
            units = MemoryUtil.memRealloc(units, 2 * length);
        }
        for (int i = 0; i < length; i++) {
            units.put(i, (short) text.charAt(start + i));
        }
        HarfBuzz.nhb_buffer_add_utf16(buffer, MemoryUtil.memAddress(units), length, from - start, to - from);
        HarfBuzz.hb_buffer_set_flags(buffer, HarfBuzz.HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
        // A mark keeps its own index, so that a missing one can be named.
        HarfBuzz.hb_buffer_set_cluster_level(buffer, HarfBuzz.HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
        HarfBuzz.hb_buffer_set_direction(buffer, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
        HarfBuzz.hb_buffer_set_language(buffer, language);
        HarfBuzz.hb_buffer_guess_segment_properties(buffer);
        return start;
    }
}
