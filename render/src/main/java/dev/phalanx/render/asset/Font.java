package dev.phalanx.render.asset;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The path of a font, and of those that it falls back on. It is interned: equal paths give the same object, and a frame
 * finds it by number.
 */
@Shared
@CodedBy(FontPathCodec.class)
public final class Font {
    /** The most fonts that one can fall back on. */
    private static final int MAX_FALLBACKS = 63;

    private static final Map<List<String>, Font> INTERNED = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();

    /** The built-in pixel font, of printable ASCII. Its size is 8: a character takes 6 x 10 pixels. */
    public static final Font DEFAULT = of("phalanx:default");

    private final List<String> paths;
    private final int number = COUNT.getAndIncrement();

    private Font(List<String> paths) {
        this.paths = paths;
    }

    /** The font at a path. Nothing is loaded yet. A backslash counts as a slash. */
    public static Font of(String path) {
        return INTERNED.computeIfAbsent(List.of(AssetFiles.normal(path)), Font::new);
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
        return INTERNED.computeIfAbsent(all, Font::new);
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
}
