package dev.phalanx.render.asset;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.support.Interner;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The path of a font, and of those that it falls back on. It is interned: equal paths give the same object, and a frame
 * finds it by number.
 */
@Shared
@CodedBy(Font.PathsCodec.class)
public final class Font {
    /** The most fonts that one can fall back on. */
    private static final int MAX_FALLBACKS = 63;

    private static final Interner<List<String>, Font> INTERNED = new Interner<>(Font::new);

    /** The built-in pixel font, of printable ASCII. Its size is 8: a character takes 6 x 10 pixels. */
    public static final Font DEFAULT = of("phalanx:default");

    private final List<String> paths;
    private final int number;

    private Font(List<String> paths, int number) {
        this.paths = paths;
        this.number = number;
    }

    /** The font at a path. Nothing is loaded yet. A backslash counts as a slash. */
    public static Font of(String path) {
        return INTERNED.intern(List.of(AssetFiles.normal(path)));
    }

    /**
     * This font with others after those that it has. A character is drawn in the first font that has it, at the size
     * and on the baseline of the first of all.
     */
    public Font withFallbacks(String... fallbacks) {
        List<String> all = Stream.concat(
                        paths.stream(), Arrays.stream(fallbacks).map(AssetFiles::normal))
                .distinct()
                .toList();
        if (all.size() > MAX_FALLBACKS + 1) {
            throw new IllegalArgumentException("the font \"" + path() + "\" is given " + (all.size() - 1)
                    + " fallbacks, and the limit is " + MAX_FALLBACKS);
        }
        return INTERNED.intern(all);
    }

    /** The path of the first font. */
    public String path() {
        return paths.get(0);
    }

    /** That path, and then those of the fallbacks. */
    public List<String> paths() {
        return paths;
    }

    /** A small number for indexing arrays. It differs from run to run, so it must not be stored. */
    public int number() {
        return number;
    }

    @Override
    public String toString() {
        return String.join(", ", paths);
    }

    /** Saves and checksums know a font by its paths, since its number differs from run to run. */
    static final class PathsCodec implements Codec<Font, String> {
        @Override
        public Class<String> storedType() {
            return String.class;
        }

        @Override
        public String encode(Font font) {
            return String.join("\0", font.paths());
        }

        @Override
        public Font decode(String stored) {
            String[] paths = stored.split("\0", -1);
            return Font.of(paths[0]).withFallbacks(paths);
        }
    }
}
