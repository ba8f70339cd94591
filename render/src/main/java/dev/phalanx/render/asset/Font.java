package dev.phalanx.render.asset;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The path of a font, interned: equal paths give the same object, and a frame finds it by number. */
@Shared
@CodedBy(FontPathCodec.class)
public final class Font {
    private static final Map<String, Font> INTERNED = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();

    /** The built-in pixel font, of printable ASCII. Its size is 8: a character takes 6 x 10 pixels. */
    public static final Font DEFAULT = of("phalanx:default");

    private final String path;
    private final int number = COUNT.getAndIncrement();

    private Font(String path) {
        this.path = path;
    }

    /** The font at a path. Nothing is loaded yet. A backslash counts as a slash. */
    public static Font of(String path) {
        return INTERNED.computeIfAbsent(AssetFiles.normal(path), Font::new);
    }

    /** The path. */
    public String path() {
        return path;
    }

    /** A small number for indexing arrays. It differs from run to run, so it must not be stored. */
    public int number() {
        return number;
    }

    @Override
    public String toString() {
        return path;
    }
}
