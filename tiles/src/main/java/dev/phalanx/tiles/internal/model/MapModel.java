package dev.phalanx.tiles.internal.model;

import dev.phalanx.render.asset.Image;
import dev.phalanx.tiles.MapData;
import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.MapLayer;
import dev.phalanx.tiles.MapObject;
import dev.phalanx.tiles.MapProperties;
import dev.phalanx.tiles.Tileset;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.cells.ChangeSet;
import dev.phalanx.tiles.internal.cells.TileNumbering;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** A map. */
public final class MapModel extends PictureOwner implements MapData {
    public final Header header;
    public final TileTable tiles;
    public final TileNumbering numbering;
    public final List<LayerModel> all;

    private final Map<String, List<LayerModel>> layersByName = new HashMap<>();
    private final Map<Integer, MapObject> objectsById = new LinkedHashMap<>();
    private final List<MapObject> objects;
    private final IntPredicate hasTile;

    /**
     * What a map says of itself.
     *
     * @param leftward whether the rows of an orthogonal map are drawn from the right
     * @param upward whether they are drawn from the bottom
     */
    public record Header(
            MapGrid grid,
            String type,
            int background,
            boolean leftward,
            boolean upward,
            float parallaxOriginX,
            float parallaxOriginY,
            MapProperties properties) {}

    public MapModel(Header header, TileTable tiles, List<LayerModel> layers, Held pictures) {
        super(pictures, imagesOf(tiles, layers));
        this.header = header;
        this.tiles = tiles;
        numbering = tiles.numbering();
        hasTile = number -> tiles.find(number) != null;
        all = List.copyOf(layers);
        for (LayerModel layer : all) {
            layersByName
                    .computeIfAbsent(layer.name(), name -> new ArrayList<>())
                    .add(layer);
            layer.objects().forEach(object -> objectsById.put(object.id(), object));
        }
        all.forEach(layer -> layersByName.putIfAbsent("#" + layer.id(), List.of(layer)));
        objects = List.copyOf(objectsById.values());
    }

    private static Stream<Image> imagesOf(TileTable tiles, List<LayerModel> layers) {
        return Stream.concat(
                tiles.tilesets().stream()
                        .distinct()
                        .flatMap(tileset -> tileset.all.stream())
                        .map(TileModel::image),
                layers.stream()
                        .flatMap(layer -> Stream.ofNullable(layer.backdrop()))
                        .map(LayerModel.Backdrop::image));
    }

    /** The same changes with this map's numbers, so that each cell is empty or shows one of its tiles. */
    public ChangeSet renumbered(ChangeSet changes) {
        return changes.numberedBy(numbering, hasTile);
    }

    /** The layers that have a name, or that it means by their id. */
    public List<LayerModel> layersNamed(String name) {
        return layersByName.getOrDefault(name, List.of());
    }

    /** Layers of other kinds may have the same name. It makes no garbage. */
    public LayerModel tileLayer(String name) {
        return only(name, MapLayer.Kind.TILES);
    }

    @Override
    public LayerModel layer(String name) {
        return only(name, null);
    }

    @Override
    public String kind() {
        return "a tile map";
    }

    @Override
    public MapGrid grid() {
        return header.grid;
    }

    @Override
    public String type() {
        return header.type;
    }

    @Override
    public int background() {
        return header.background;
    }

    @Override
    public MapProperties properties() {
        return header.properties;
    }

    @Override
    public List<MapLayer> layers() {
        return Collections.unmodifiableList(all);
    }

    @Override
    public List<MapObject> objects() {
        return objects;
    }

    @Override
    public @Nullable MapObject findObject(int id) {
        return objectsById.get(id);
    }

    @Override
    public List<Tileset> tilesets() {
        return Collections.unmodifiableList(tiles.tilesets());
    }

    @Override
    public int tileNumber(String tileset, int id) {
        int number = tiles.numberOf(tileset, id);
        if (number == 0) {
            throw noTile(Integer.toString(id), tileset);
        }
        return number;
    }

    @Override
    public int tileNumber(String tileset, int column, int row) {
        int number = tiles.numberOf(tileset, column, row);
        if (number == 0) {
            throw noTile("(" + column + ", " + row + ")", tileset);
        }
        return number;
    }

    @Override
    public @Nullable TileModel findTile(int cell) {
        return tiles.find(cell);
    }

    public TileModel tile(int cell) {
        requireTile(cell);
        return Objects.requireNonNull(tiles.find(cell));
    }

    public void requireTile(int cell) {
        if (tiles.find(cell) == null) {
            throw new IllegalArgumentException("the map has no tile of the number " + (cell & CellBits.NUMBER)
                    + "; its tilesets " + tiles.names() + " begin at " + numbering.firsts()
                    + ", and the last number is " + (tiles.end() - 1));
        }
    }

    @Override
    public Matrix3x2f placeTile(int column, int row, int cell, Matrix3x2f out) {
        TileModel tile = tile(cell);
        MapGrid grid = header.grid;
        tile.fit(cell, grid, tile.widthOn(grid), tile.heightOn(grid), out);
        return out.set(
                2 * out.m00 / tile.width(),
                2 * out.m01 / tile.width(),
                2 * out.m10 / tile.height(),
                2 * out.m11 / tile.height(),
                grid.centerX(column, row) - grid.cellWidth() / 2f + (out.m20 - out.m00 - out.m10),
                grid.centerY(column, row) + grid.cellHeight() / 2f + (out.m21 - out.m01 - out.m11));
    }

    private IllegalArgumentException noTile(String tile, String tileset) {
        return new IllegalArgumentException(
                "the map has no tile " + tile + " of a tileset \"" + tileset + "\"; its tilesets are " + tiles.names());
    }

    private LayerModel only(String name, MapLayer.@Nullable Kind kind) {
        List<LayerModel> named = layersNamed(name);
        LayerModel found = null;
        for (int i = 0; i < named.size(); i++) {
            LayerModel layer = named.get(i);
            if (kind == null || layer.kind() == kind) {
                if (found != null) {
                    throw new IllegalArgumentException("several layers are called \"" + name
                            + "\"; name one by its id, such as \"#" + found.id() + "\" or \"#" + layer.id() + '"');
                }
                found = layer;
            }
        }
        if (found == null) {
            throw new IllegalArgumentException("the map has no " + (kind == null ? "" : "tile ") + "layer \"" + name
                    + "\"; it has "
                    + all.stream()
                            .filter(layer -> kind == null || layer.kind() == kind)
                            .map(LayerModel::name)
                            .toList());
        }
        return found;
    }
}
