package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.Glyph;
import dev.phalanx.render.asset.Region;
import dev.phalanx.render.asset.Typeface;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;

/** A font as text is drawn with it: its glyphs get their places when they are first shown, at each size. */
final class PlacedFont {
    /** Whether the face is the font's own, or the default font stands in. */
    enum State {
        READY,
        LOADING,
        BROKEN
    }

    /** A glyph's place, and its box in its own pixels. */
    record PlacedGlyph(int flags, float left, float top, int width, int height) {
        static final PlacedGlyph BLANK = new PlacedGlyph(0, 0, 0, 0, 0);
    }

    /** The glyphs of one size. */
    static final class Strike {
        final float size;
        private final Int2ObjectMap<PlacedGlyph> glyphs = new Int2ObjectOpenHashMap<>();
        private long lastFrame;
        private long weight;

        Strike(float size) {
            this.size = size;
        }
    }

    /** What a glyph weighs beyond its pixels, since small ones use up numbers sooner than room. */
    private static final int GLYPH_WEIGHT = 256;

    final String path;
    final Typeface face;
    final State state;

    private final PlacedFiles files;
    private final List<Strike> strikes = new ArrayList<>();
    private final IntSet logged = new IntOpenHashSet();
    private long weight;
    private boolean refused;

    PlacedFont(String path, Typeface face, State state, PlacedFiles files) {
        this.path = path;
        this.face = face;
        this.state = state;
        this.files = files;
    }

    /** Roughly, the pixels that its glyphs take. */
    long weight() {
        return weight;
    }

    void noteMissing(int codePoint) {
        if (state == State.READY && logged.add(codePoint)) {
            System.getLogger("dev.phalanx.render.batch")
                    .log(
                            System.Logger.Level.WARNING,
                            String.format("the font \"%s\" lacks U+%04X, which is skipped", path, codePoint));
        }
    }

    /** The glyphs for text that is this many pixels large on the screen. */
    Strike strike(float pixels) {
        float size = face.pictureSize(pixels);
        int at = 0;
        while (at < strikes.size() && strikes.get(at).size != size) {
            at++;
        }
        if (at == strikes.size()) {
            strikes.add(new Strike(size));
        }
        Strike strike = strikes.get(at);
        strike.lastFrame = files.pages.frame();
        return strike;
    }

    PlacedGlyph glyph(Strike strike, int codePoint) {
        PlacedGlyph known = strike.glyphs.get(codePoint);
        return known != null ? known : place(strike, codePoint);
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

    private PlacedGlyph place(Strike strike, int codePoint) {
        strike.glyphs.put(codePoint, PlacedGlyph.BLANK);
        Glyph glyph = face.glyph(codePoint, strike.size);
        if (glyph == null) {
            return PlacedGlyph.BLANK;
        }
        try {
            files.pages.requireRoom(path, glyph.pixels());
        } catch (AssetException error) {
            if (!refused) {
                refused = true;
                files.assets.report(error);
            }
            return PlacedGlyph.BLANK;
        }
        Region region = Region.of(glyph.pixels());
        PlacedGlyph placed = new PlacedGlyph(
                files.pages.place(path, region, true), glyph.left(), glyph.top(), region.width(), region.height());
        strike.glyphs.put(codePoint, placed);
        long added = (long) region.width() * region.height() + GLYPH_WEIGHT;
        strike.weight += added;
        weight += added;
        return placed;
    }
}
