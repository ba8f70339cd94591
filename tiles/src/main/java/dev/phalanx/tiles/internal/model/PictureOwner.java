package dev.phalanx.tiles.internal.model;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.PictureAsset;
import dev.phalanx.render.asset.Region;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An asset that holds those of its images that have a transparent colour, as regions of its own. All others are its
 * dependencies, which maps share and a server never decodes.
 */
public abstract class PictureOwner implements PictureAsset {
    private final Map<String, Region> pictures;
    private final List<Region> frames;
    private final Set<String> dependencies;

    /**
     * The pictures of an asset.
     *
     * @param path that of the asset
     * @param byName those that it holds itself
     */
    public record Held(String path, Map<String, Region> byName) {
        public static final Held NONE = new Held("", Map.of());
    }

    PictureOwner(Held held, Stream<Image> shown) {
        pictures = Collections.unmodifiableMap(new LinkedHashMap<>(held.byName));
        frames = List.copyOf(pictures.values());
        Set<String> paths = shown.map(Image::path).collect(Collectors.toCollection(TreeSet::new));
        paths.remove(held.path);
        dependencies = Collections.unmodifiableSet(paths);
    }

    @Override
    public final Set<String> dependencies() {
        return dependencies;
    }

    @Override
    public final List<Region> frames() {
        return frames;
    }

    @Override
    public final List<Region> frames(String name) {
        Region region = pictures.get(name);
        return region == null ? List.of() : List.of(region);
    }

    @Override
    public final Set<String> names() {
        return pictures.keySet();
    }
}
