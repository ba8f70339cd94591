package dev.phalanx.render.asset;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The path of an image or an atlas, and perhaps the name of a region in it. It is interned: equal names give the same
 * object, and a frame finds it by number.
 */
@Shared
@CodedBy(ImagePathCodec.class)
public final class Image {
    private record Name(String path, @Nullable String region) {}

    private static final Map<Name, Image> INTERNED = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final Name name;
    private final int number = COUNT.getAndIncrement();

    private Image(Name name) {
        this.name = name;
    }

    /** The image or atlas at a path. Nothing is loaded yet. A backslash counts as a slash. */
    public static Image of(String path) {
        return INTERNED.computeIfAbsent(new Name(AssetFiles.normal(path), null), Image::new);
    }

    /** The region of this name in the same atlas. */
    public Image withRegion(String region) {
        Objects.requireNonNull(region, "the region's name is null");
        return INTERNED.computeIfAbsent(new Name(name.path, region), Image::new);
    }

    /** The path. */
    public String path() {
        return name.path;
    }

    /** The name of the region, or null for the whole file. */
    public @Nullable String region() {
        return name.region;
    }

    /** A small number for indexing arrays. It differs from run to run, so it must not be stored. */
    public int number() {
        return number;
    }

    @Override
    public String toString() {
        return name.region == null ? name.path : name.path + "#" + name.region;
    }
}
