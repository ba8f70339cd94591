package dev.phalanx.tiles.internal.model;

import dev.phalanx.tiles.MapProperties;
import dev.phalanx.tiles.Tile;
import dev.phalanx.tiles.Tileset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tileset. */
public final class TilesetModel extends PictureOwner implements Tileset {
    /** In all tilesets of a map. */
    public static final int MAX_TILES = 1 << 18;

    /** Ascending by id. */
    public final List<TileModel> all;

    /** Those of its sheet, or 0 for a collection. */
    public final int columns;

    private final String name;
    private final String type;
    private final MapProperties properties;
    private final int[] ids;

    public TilesetModel(
            String name, String type, MapProperties properties, List<TileModel> tiles, int columns, Held pictures) {
        super(pictures, tiles.stream().map(TileModel::image));
        this.name = name;
        this.type = type;
        this.properties = properties;
        this.columns = columns;
        all = List.copyOf(tiles);
        ids = tiles.stream().mapToInt(TileModel::id).toArray();
    }

    /** One more than the highest id. An empty tileset takes a number too. */
    public int span() {
        return ids.length == 0 ? 1 : ids[ids.length - 1] + 1;
    }

    /** A collection counts as one row. */
    public int columnOf(int id) {
        return columns == 0 ? id : id % columns;
    }

    public int rowOf(int id) {
        return columns == 0 ? 0 : id / columns;
    }

    /** The id that a tile in this place would have, or -1. */
    public int idAt(int column, int row) {
        boolean inside = column >= 0 && row >= 0 && (columns == 0 ? row == 0 : column < columns);
        return inside ? (int) Math.min(Integer.MAX_VALUE, (long) row * columns + column) : -1;
    }

    @Override
    public String kind() {
        return "a tileset";
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String type() {
        return type;
    }

    @Override
    public MapProperties properties() {
        return properties;
    }

    @Override
    public List<Tile> tiles() {
        return Collections.unmodifiableList(all);
    }

    @Override
    public @Nullable TileModel findTile(int id) {
        int index = Arrays.binarySearch(ids, id);
        return index < 0 ? null : all.get(index);
    }

    @Override
    public String toString() {
        return "tileset \"" + name + '"';
    }
}
