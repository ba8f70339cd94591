package dev.phalanx.render.pipeline;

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
final class PlacedFont {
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
    record PlacedGlyph(int flags, float left, float top, float padding, float width, float height) {
        static final PlacedGlyph BLANK = new PlacedGlyph(0, 0, 0, 0, 0, 0);
    }

    /** The glyphs of one size, or their outlines. */
    static final class Strike {
        final float size;
        private final @Nullable GlyphOutline outline;
        private final Int2ObjectMap<PlacedGlyph> glyphs = new Int2ObjectOpenHashMap<>();
        private long lastFrame;
        private long weight;

        Strike(float size, @Nullable GlyphOutline outline) {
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
    final Typeface face;
    final State state;

    /** Whether its glyphs are smoothed where their pixels cannot be those of the screen. */
    final boolean smoothsTurned;

    private final PlacedFiles files;
    private final boolean blocky;
    private final List<Strike> strikes = new ArrayList<>();
    private long weight;
    private boolean refused;

    PlacedFont(String path, Typeface face, State state, PlacedFiles files) {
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
    Strike strike(float size) {
        for (int i = 0; i < strikes.size(); i++) {
            if (strikes.get(i).size == size && strikes.get(i).outline == null) {
                return use(strikes.get(i));
            }
        }
        return add(new Strike(size, null));
    }

    /** Their silhouettes, grown by a width. That and the size of a glyph's pixel are in the entity's units. */
    Strike outlineStrike(float size, float pixel, float width, boolean hollow) {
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
        for (int i = 0; i < strikes.size(); i++) {
            GlyphOutline known = strikes.get(i).outline;
            if (strikes.get(i).size == size
                    && known != null
                    && known.radius() == radius
                    && known.zoom() == zoom
                    && known.hollow() == hollow) {
                return use(strikes.get(i));
            }
        }
        return add(new Strike(size, new GlyphOutline(radius, zoom, blocky, hollow)));
    }

    PlacedGlyph glyph(Strike strike, int id) {
        PlacedGlyph known = strike.glyphs.get(id);
        return known != null ? known : place(strike, id);
    }

    /** Gives up the sizes that no frame has shown since this one. */
    void releaseUnusedSince(long frame) {
        for (int i = strikes.size() - 1; i >= 0; i--) {
            if (strikes.get(i).lastFrame < frame) {
                Strike strike = strikes.remove(i);
                weight -= strike.weight;
                strike.glyphs.values().stream()
                        .filter(glyph -> glyph.width > 0)
                        .forEach(glyph -> files.pages.release(glyph.flags));
            }
        }
    }

    private Strike add(Strike strike) {
        strikes.add(strike);
        return use(strike);
    }

    private Strike use(Strike strike) {
        strike.lastFrame = files.pages.frame();
        return strike;
    }

    private PlacedGlyph place(Strike strike, int id) {
        strike.glyphs.put(id, PlacedGlyph.BLANK);
        try {
            Glyph glyph = face.picture(id, strike.size);
            return glyph == null ? PlacedGlyph.BLANK : place(strike, id, glyph);
        } catch (AssetException error) {
            if (!refused) {
                refused = true;
                files.assets.report(error);
            }
            return PlacedGlyph.BLANK;
        }
    }

    private PlacedGlyph place(Strike strike, int id, Glyph glyph) {
        GlyphOutline outline = strike.outline;
        Pixels pixels = outline == null ? glyph.pixels() : outline.around(glyph.pixels());
        float zoom = outline == null ? 1 : outline.zoom();
        files.pages.requireRoom(path, pixels);
        PlacedGlyph placed = new PlacedGlyph(
                files.pages.place(path, Region.of(pixels), !face.isScalable()),
                glyph.left(),
                glyph.top(),
                outline == null ? 0 : outline.padding() / zoom,
                pixels.width() / zoom,
                pixels.height() / zoom);
        strike.glyphs.put(id, placed);
        long added = (long) pixels.width() * pixels.height() + GLYPH_WEIGHT;
        strike.weight += added;
        weight += added;
        return placed;
    }
}
