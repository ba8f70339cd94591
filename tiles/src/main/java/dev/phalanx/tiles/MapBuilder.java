package dev.phalanx.tiles;

import dev.phalanx.tiles.internal.model.LayerLook;
import dev.phalanx.tiles.internal.model.LayerModel;
import dev.phalanx.tiles.internal.model.MapModel;
import dev.phalanx.tiles.internal.model.PictureOwner;
import dev.phalanx.tiles.internal.model.PropertyTable;
import dev.phalanx.tiles.internal.model.TileTable;
import dev.phalanx.tiles.internal.model.TilesetModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes a map with empty layers. Whatever the game then puts into them counts as a change, and so is in snapshots and
 * saves. The grid, tilesets and layers are not, so add the map to the assets before you load a save that shows it.
 */
public final class MapBuilder {
    private final MapGrid grid;
    private final List<TilesetModel> tilesets = new ArrayList<>();
    private final Set<String> layers = new LinkedHashSet<>();

    MapBuilder(MapGrid grid) {
        this.grid = Objects.requireNonNull(grid, "the grid is null");
    }

    /** Adds a tileset. The tiles of the first have the numbers from 1 on, and those of each other follow them. */
    public MapBuilder tileset(Tileset tileset) {
        if (!(Objects.requireNonNull(tileset, "the tileset is null") instanceof TilesetModel model)) {
            throw new IllegalArgumentException("a tileset must come from Tileset.builder or from a file");
        }
        tilesets.add(model);
        return this;
    }

    /** Adds tile layers, from back to front. */
    public MapBuilder layers(String... names) {
        for (String name : names) {
            if (!layers.add(Objects.requireNonNull(name, "a layer's name is null"))) {
                throw new IllegalArgumentException("the map has a layer \"" + name + "\" already");
            }
        }
        return this;
    }

    /** Makes the map. */
    public MapData build() {
        TileTable tiles = new TileTable();
        tilesets.forEach(tiles::add);
        PropertyTable none = PropertyTable.madeInCode(Map.of(), "a map", "its layers");
        Set<Integer> ids = new HashSet<>();
        List<LayerModel> all = new ArrayList<>();
        for (String name : layers) {
            all.add(new LayerModel(
                    all.size(),
                    LayerModel.idFor(0, name, ids),
                    name,
                    "",
                    MapLayer.Kind.TILES,
                    null,
                    true,
                    LayerLook.PLAIN,
                    none,
                    LayerModel.NO_TILES,
                    List.of(),
                    List.of(),
                    null));
        }
        return new MapModel(
                new MapModel.Header(grid, "", 0, false, false, 0, 0, none), tiles, all, PictureOwner.Held.NONE);
    }
}
