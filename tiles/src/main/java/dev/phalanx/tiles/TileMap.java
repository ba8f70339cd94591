package dev.phalanx.tiles;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.UsesAssets;
import dev.phalanx.render.view.LayerName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A component that shows a tile map, with the top left of its grid at the entity's position. It needs {@link
 * TileMaps#install}.
 *
 * <p>The map's layers keep their order, and lie behind all sprites of their sorting layer. A {@linkplain #withSorted
 * sorted} one mixes with the sprites, and those above it are in front of them. A setting applies to each map layer or
 * group of its name.
 *
 * @param path the map's file, or the name that it was added to the assets under
 * @param layer the sorting layer of its lowest layer
 * @param tint the colour that all of it is multiplied by
 * @param parallax whether its layers move as their parallax factors say
 * @param settings those of single layers
 * @param changes how it differs from its file
 */
public record TileMap(
        String path, LayerName layer, int tint, boolean parallax, List<LayerSetting> settings, CellChanges changes)
        implements UsesAssets {
    /**
     * What the game has set for the map layers of one name.
     *
     * @param name that of a layer or a group, or {@code #} and its id
     * @param layer the sorting layer for it and those above it, or null for that of the one below
     * @param sorted whether it is sorted with the sprites
     * @param visible whether it is shown, or null to go by the file
     * @param opacity a factor on its opacity in the file
     */
    public record LayerSetting(
            String name,
            @Nullable LayerName layer,
            boolean sorted,
            @Nullable Boolean visible,
            float opacity) {
        /** Checks the name and the opacity. */
        public LayerSetting {
            Objects.requireNonNull(name, "the name of the map's layer is null");
            if (!(opacity >= 0 && opacity <= 1)) {
                throw new IllegalArgumentException(
                        "the opacity of the map's layer \"" + name + "\" is " + opacity + ", but must be from 0 to 1");
            }
        }
    }

    /** Checks for null. */
    public TileMap {
        path = Objects.requireNonNull(path, "the map's path is null").replace('\\', '/');
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(changes, "the changes are null");
        settings = List.copyOf(settings);
    }

    /** The map at a path. Nothing is loaded until it is given to an entity. */
    public static TileMap of(String path) {
        return new TileMap(Image.of(path).path(), LayerName.DEFAULT, 0xFFFFFFFF, true, List.of(), CellChanges.NONE);
    }

    /** A copy that begins in this sorting layer. */
    public TileMap withLayer(String sortingLayer) {
        return new TileMap(path, LayerName.of(sortingLayer), tint, parallax, settings, changes);
    }

    /** A copy that puts a map layer, and those above it up to the next such setting, into a sorting layer. */
    public TileMap withLayer(String mapLayer, String sortingLayer) {
        LayerSetting old = settingOf(mapLayer);
        return with(new LayerSetting(mapLayer, LayerName.of(sortingLayer), old.sorted, old.visible, old.opacity));
    }

    /** A copy that sorts each tile or object of a map layer with the sprites of its sorting layer. */
    public TileMap withSorted(String mapLayer) {
        LayerSetting old = settingOf(mapLayer);
        return with(new LayerSetting(mapLayer, old.layer, true, old.visible, old.opacity));
    }

    /** A copy that shows or hides a map layer, whatever the file says of it. */
    public TileMap withVisible(String mapLayer, boolean shown) {
        LayerSetting old = settingOf(mapLayer);
        return with(new LayerSetting(mapLayer, old.layer, old.sorted, shown, old.opacity));
    }

    /** A copy that fades a map layer by a factor from 0 to 1. */
    public TileMap withOpacity(String mapLayer, float factor) {
        LayerSetting old = settingOf(mapLayer);
        return with(new LayerSetting(mapLayer, old.layer, old.sorted, old.visible, factor));
    }

    /** A copy that is multiplied by a colour, given as {@code 0xRRGGBBAA}. */
    public TileMap withTint(int rgba) {
        return new TileMap(path, layer, rgba, parallax, settings, changes);
    }

    /** A copy whose layers all stay in place, as suits an overview. */
    public TileMap withoutParallax() {
        return new TileMap(path, layer, tint, false, settings, changes);
    }

    /** A copy with the changes of another entity that shows the same file, or with {@link CellChanges#NONE}. */
    public TileMap withChanges(CellChanges newChanges) {
        return new TileMap(path, layer, tint, parallax, settings, newChanges);
    }

    @Override
    public Set<String> assetPaths() {
        return Set.of(path);
    }

    private LayerSetting settingOf(String mapLayer) {
        return settings.stream()
                .filter(setting -> setting.name.equals(mapLayer))
                .findFirst()
                .orElseGet(() -> new LayerSetting(mapLayer, null, false, null, 1));
    }

    private TileMap with(LayerSetting setting) {
        List<LayerSetting> all = new ArrayList<>(settings);
        all.removeIf(other -> other.name.equals(setting.name));
        all.add(setting);
        return new TileMap(path, layer, tint, parallax, all, changes);
    }
}
