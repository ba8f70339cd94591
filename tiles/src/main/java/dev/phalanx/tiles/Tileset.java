package dev.phalanx.tiles;

import dev.phalanx.render.asset.Asset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tiles that are cut from one image, or a collection of images. A tileset's own file loads as one. It never
 * changes, and only Phalanx implements this.
 */
public interface Tileset extends Asset {
    /** Begins a tileset that is cut from an image, and is named after that. Its tiles count row by row from 0. */
    static TilesetBuilder builder(String image, int columns, int rows, int tileWidth, int tileHeight) {
        return new TilesetBuilder(image, columns, rows, tileWidth, tileHeight);
    }

    /** Its name. */
    String name();

    /** Its class in Tiled, or an empty string. */
    String type();

    /** Its custom properties. */
    MapProperties properties();

    /** Its tiles by their ids, in which a collection may have gaps. */
    List<Tile> tiles();

    /** The tile with this id, or null. */
    @Nullable
    Tile findTile(int id);
}
