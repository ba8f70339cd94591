package dev.phalanx.tiles;

import dev.phalanx.render.asset.Asset;
import java.util.List;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * What a map's file holds, apart from the cells, which {@link TileMaps} reads. All entities that show the map share
 * it. It never changes, any thread may read it, and only Phalanx implements this.
 */
public interface MapData extends Asset {
    /** Begins an empty map. Offer it with {@code assets.add}, and fill it with {@link TileMaps#fill}. */
    static MapBuilder builder(MapGrid grid) {
        return new MapBuilder(grid);
    }

    /** The shape and size of its cells. */
    MapGrid grid();

    /** Its class in Tiled, or an empty string. */
    String type();

    /** The colour behind it in Tiled, as {@code 0xRRGGBBAA}, or 0. It is not drawn. */
    int background();

    /** Its custom properties. */
    MapProperties properties();

    /** All layers from back to front, with each group before those in it. */
    List<MapLayer> layers();

    /**
     * The layer of this name.
     *
     * @throws IllegalArgumentException if there is none, or more than one
     */
    MapLayer layer(String name);

    /** The objects of all layers, in the order of the file. */
    List<MapObject> objects();

    /** The object with this id, or null. */
    @Nullable
    MapObject findObject(int id);

    /** Its tilesets. */
    List<Tileset> tilesets();

    /**
     * The number that a cell holds to show a tile. If several tilesets have one name, the second is called
     * {@code "name#2"} here.
     *
     * @throws IllegalArgumentException if the map has no such tile
     */
    int tileNumber(String tileset, int id);

    /**
     * The same for the tile in a column and row of its tileset's image. Unlike its id, these stay the same when the
     * image gets wider. A collection of images counts as one row, in which the column is the id.
     *
     * @throws IllegalArgumentException if the map has no such tile
     */
    int tileNumber(String tileset, int column, int row);

    /** The tile that a cell's value shows, whatever its flips, or null for an empty cell. It makes no garbage. */
    @Nullable
    Tile findTile(int cell);

    /**
     * Writes to {@code out} the matrix that takes the pixels of a tile, and so its shapes, to where the tile is drawn
     * in the map's space, and returns that. It includes the flips and the tileset's offset, but not the layer's.
     *
     * @throws IllegalArgumentException if the value shows no tile
     */
    Matrix3x2f placeTile(int column, int row, int cell, Matrix3x2f out);
}
