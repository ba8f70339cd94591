package dev.phalanx.render.pipeline.pages;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Glyph;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.asset.Typeface;
import dev.phalanx.render.text.GlyphOutline;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file's face as text is drawn with it: its glyphs get their places when they are first shown, at each size. */
public final class PagedFont {
    /** Whether the face is the font's own, or the default font stands in. */
    enum State {
        READY,
        LOADING,
        BROKEN
    }

    /**
     * A glyph's place. Distances are in the pixels of the plain glyph, whose corner {@code left} and {@code top} give.
     * An outline's picture begins {@code padding} before that corner.
     */
    public record PagedGlyph(int flags, float left, float top, float padding, float width, float height) {
        static final PagedGlyph BLANK = new PagedGlyph(0, 0, 0, 0, 0, 0);
    }

    /** The glyphs of one size, or their outlines. */
    public static final class GlyphSet {
        final float size;
        private final @Nullable GlyphOutline outline;
        private final Int2ObjectMap<PagedGlyph> glyphs = new Int2ObjectOpenHashMap<>();
        /** The same for the lowest numbers, which most texts keep to. */
        private final @Nullable PagedGlyph[] firstGlyphs = new PagedGlyph[256];

        private long lastFrame;
        private long weight;

        GlyphSet(float size, @Nullable GlyphOutline outline) {
            this.size = size;
            this.outline = outline;
        }
    }

    /** What a glyph weighs beyond its pixels, since small ones use up numbers sooner than room. */
    private static final int GLYPH_WEIGHT = 256;

    /** An outline's width goes in steps of this part of a pixel, so that one which pulses makes few pictures. */
    private static final float OUTLINE_STEPS = 4;

    /** The most pixels that a font is enlarged to for a thin outline, and twice the widest outline. */
    private static final int LARGEST_OUTLINED = 256;

    final String path;
    public final Typeface face;
    final State state;

    /** Whether its glyphs are smoothed where their pixels cannot be those of the screen. */
    public final boolean smoothsTurned;

    private final PagedFiles files;
    private final boolean blocky;
    private final List<GlyphSet> glyphSets = new ArrayList<>();
    private long weight;
    private boolean reportedError;

    PagedFont(String path, Typeface face, State state, PagedFiles files) {
        this.path = path;
        this.face = face;
        this.state = state;
        this.files = files;
        smoothsTurned = face.isScalable() && !files.pages.isKeptCrisp(path);
        blocky = !face.isScalable() && !files.pages.isSmooth(path);
    }

    /** Roughly, the pixels that its glyphs take. */
    long weight() {
        return weight;
    }

    /** The glyphs at a size that the face makes pictures of. */
    public GlyphSet plainGlyphs(float size) {
        for (int i = 0; i < glyphSets.size(); i++) {
            if (glyphSets.get(i).size == size && glyphSets.get(i).outline == null) {
                return use(glyphSets.get(i));
            }
        }
        return add(new GlyphSet(size, null));
    }

    /** Their silhouettes, grown by a width. That and the size of a glyph's pixel are in the entity's units. */
    public GlyphSet outlineGlyphs(float size, float pixel, float width, boolean hollow) {
        float pixels = Math.min(width / pixel, Math.min(face.lineHeight() * size / face.size(), LARGEST_OUTLINED) / 2);
        int zoom = 1;
        float radius = pixels > 0 ? Math.max(1, Math.round(pixels * OUTLINE_STEPS)) / OUTLINE_STEPS : 0;
        if (blocky && pixels > 0) {
            // Enlarged pixel art has an outline of whole units, which may be thinner than its own pixels.
            int units = Math.max(1, Math.round(Math.min(pixel, LARGEST_OUTLINED / size)));
            int whole = Math.max(1, Math.round(pixels * units));
            zoom = whole % units == 0 ? 1 : units;
            radius = (float) whole * zoom / units;
        }
        for (int i = 0; i < glyphSets.size(); i++) {
            GlyphOutline known = glyphSets.get(i).outline;
            if (glyphSets.get(i).size == size
                    && known != null
                    && known.radius() == radius
                    && known.zoom() == zoom
                    && known.hollow() == hollow) {
                return use(glyphSets.get(i));
            }
        }
        return add(new GlyphSet(size, new GlyphOutline(radius, zoom, blocky, hollow)));
    }

    public PagedGlyph glyph(GlyphSet set, int id) {
        PagedGlyph known = id < set.firstGlyphs.length ? set.firstGlyphs[id] : null;
        return known != null ? known : lookUp(set, id);
    }

    /** Gives up the sizes that no frame has shown since this one. */
    void releaseUnusedSince(long frame) {
        for (int i = glyphSets.size() - 1; i >= 0; i--) {
            if (glyphSets.get(i).lastFrame < frame) {
                GlyphSet set = glyphSets.remove(i);
                weight -= set.weight;
                set.glyphs.values().stream()
                        .filter(glyph -> glyph.width > 0)
                        .forEach(glyph -> files.pages.release(glyph.flags));
            }
        }
    }

    private PagedGlyph lookUp(GlyphSet set, int id) {
        PagedGlyph known = set.glyphs.get(id);
        PagedGlyph glyph = known != null ? known : allocate(set, id);
        if (id < set.firstGlyphs.length) {
            set.firstGlyphs[id] = glyph;
        }
        return glyph;
    }

    private GlyphSet add(GlyphSet set) {
        glyphSets.add(set);
        return use(set);
    }

    private GlyphSet use(GlyphSet set) {
        set.lastFrame = files.pages.frame();
        return set;
    }

    private PagedGlyph allocate(GlyphSet set, int id) {
        set.glyphs.put(id, PagedGlyph.BLANK);
        try {
            Glyph glyph = face.picture(id, set.size);
            return glyph == null ? PagedGlyph.BLANK : allocate(set, id, glyph);
        } catch (AssetException error) {
            if (!reportedError) {
                reportedError = true;
                files.assets.report(error);
            }
            return PagedGlyph.BLANK;
        }
    }

    private PagedGlyph allocate(GlyphSet set, int id, Glyph glyph) {
        GlyphOutline outline = set.outline;
        Pixels pixels = outline == null ? glyph.pixels() : outline.around(glyph.pixels());
        float zoom = outline == null ? 1 : outline.zoom();
        files.pages.requireRoom(path, pixels);
        PagedGlyph paged = new PagedGlyph(
                files.pages.allocate(path, Region.of(pixels), !face.isScalable()),
                glyph.left(),
                glyph.top(),
                outline == null ? 0 : outline.padding() / zoom,
                pixels.width() / zoom,
                pixels.height() / zoom);
        set.glyphs.put(id, paged);
        long added = (long) pixels.width() * pixels.height() + GLYPH_WEIGHT;
        set.weight += added;
        weight += added;
        return paged;
    }
}
