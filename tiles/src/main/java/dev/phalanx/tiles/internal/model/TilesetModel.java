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

    private final String name;
    private final String type;
    private final MapProperties properties;
    private final int[] ids;

    public TilesetModel(String name, String type, MapProperties properties, List<TileModel> tiles, Held pictures) {
        super(pictures, tiles.stream().map(TileModel::image));
        this.name = name;
        this.type = type;
        this.properties = properties;
        all = List.copyOf(tiles);
        ids = tiles.stream().mapToInt(TileModel::id).toArray();
    }

    /** One more than the highest id. An empty tileset takes a number too. */
    public int span() {
        return ids.length == 0 ? 1 : ids[ids.length - 1] + 1;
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
