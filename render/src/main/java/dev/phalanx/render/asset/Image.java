package dev.phalanx.render.asset;

import dev.phalanx.ecs.Codec;
import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.Shared;
import dev.phalanx.render.asset.internal.file.AssetFiles;
import dev.phalanx.render.support.Interner;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The path of an image or an atlas, and perhaps the name of a region in it. It is interned: equal names give the same
 * object, and a frame finds it by number.
 */
@Shared
@CodedBy(Image.PathCodec.class)
public final class Image {
    private record Name(String path, @Nullable String region) {}

    private static final Interner<Name, Image> INTERNED = new Interner<>(Image::new);

    private final Name name;
    private final int number;

    private Image(Name name, int number) {
        this.name = name;
        this.number = number;
    }

    /** The image or atlas at a path. Nothing is loaded yet. A backslash counts as a slash. */
    public static Image of(String path) {
        return INTERNED.intern(new Name(AssetFiles.normal(path), null));
    }

    /** The region of this name in the same atlas. */
    public Image withRegion(String region) {
        Objects.requireNonNull(region, "the region's name is null");
        return INTERNED.intern(new Name(name.path, region));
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

    /** Saves and checksums know an image by its path and region, since its number differs from run to run. */
    static final class PathCodec implements Codec<Image, String> {
        @Override
        public Class<String> storedType() {
            return String.class;
        }

        @Override
        public String encode(Image image) {
            return image.region() == null ? image.path() : image.path() + '\0' + image.region();
        }

        @Override
        public Image decode(String stored) {
            int cut = stored.indexOf('\0');
            return cut < 0
                    ? Image.of(stored)
                    : Image.of(stored.substring(0, cut)).withRegion(stored.substring(cut + 1));
        }
    }
}
