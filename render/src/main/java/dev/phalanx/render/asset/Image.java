package dev.phalanx.render.asset;

import dev.phalanx.ecs.CodedBy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The path of an image, interned: equal paths give the same object, and a frame finds it by number. */
@CodedBy(ImagePathCodec.class)
public final class Image {
    private static final Map<String, Image> INTERNED = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final String path;
    private final int number = COUNT.getAndIncrement();

    private Image(String path) {
        this.path = path;
    }

    /** The image at a path. Nothing is loaded yet. A backslash counts as a slash. */
    public static Image of(String path) {
        if (path.isBlank()) {
            throw new IllegalArgumentException("an image's path is blank");
        }
        return INTERNED.computeIfAbsent(path.replace('\\', '/'), Image::new);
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
