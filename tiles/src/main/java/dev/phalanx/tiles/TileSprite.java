package dev.phalanx.tiles;

import dev.phalanx.render.asset.Image;
import dev.phalanx.render.asset.UsesAssets;
import dev.phalanx.render.view.Blend;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.tiles.internal.cells.CellBits;
import java.util.Objects;
import java.util.Set;

/**
 * A component that shows one tile of a map, with its animation, centred on the entity. It is sorted with the sprites by
 * its lower edge, and is found by picking. A tile object that becomes an entity gets one. It names the tile by its
 * place and not by its id, which changes when the image gets wider.
 *
 * @param map the path of the map that has the tile
 * @param tileset the name of the tile's tileset
 * @param column the tile's column in the tileset's image, or its id in a collection
 * @param row its row in that image, or 0 in a collection
 * @param flips the four highest bits of a cell
 * @param width its width, or 0 for that of the tile
 * @param height its height, or 0 for that of the tile
 * @param tint the colour that it is multiplied by
 * @param layer its sorting layer
 * @param blend how it mixes with what is behind it
 * @param sortOffset how far its sort point is moved down
 */
public record TileSprite(
        String map,
        String tileset,
        int column,
        int row,
        int flips,
        float width,
        float height,
        int tint,
        LayerName layer,
        Blend blend,
        float sortOffset)
        implements UsesAssets {
    /** Checks for null. */
    public TileSprite {
        map = Objects.requireNonNull(map, "the map's path is null").replace('\\', '/');
        Objects.requireNonNull(tileset, "the tileset's name is null");
        Objects.requireNonNull(layer, "the layer is null");
        Objects.requireNonNull(blend, "the blend mode is null");
    }

    /** A tile at its own size. {@link TileMaps#spriteOf} makes one from the value of a cell. */
    public static TileSprite of(String map, String tileset, int column, int row) {
        return new TileSprite(
                Image.of(map).path(), tileset, column, row, 0, 0, 0, 0xFFFFFFFF, LayerName.DEFAULT, Blend.NORMAL, 0);
    }

    /** A copy that shows another tile of the same tileset. */
    public TileSprite withTile(int newColumn, int newRow) {
        return new TileSprite(map, tileset, newColumn, newRow, flips, width, height, tint, layer, blend, sortOffset);
    }

    /** A copy with these flips and no turn. */
    public TileSprite withFlip(boolean horizontally, boolean vertically) {
        int bits = (horizontally ? CellBits.FLIP_X : 0) | (vertically ? CellBits.FLIP_Y : 0);
        return new TileSprite(map, tileset, column, row, bits, width, height, tint, layer, blend, sortOffset);
    }

    /** A copy of another size. */
    public TileSprite withSize(float newWidth, float newHeight) {
        return new TileSprite(map, tileset, column, row, flips, newWidth, newHeight, tint, layer, blend, sortOffset);
    }

    /** A copy that is multiplied by a colour, given as {@code 0xRRGGBBAA}. */
    public TileSprite withTint(int rgba) {
        return new TileSprite(map, tileset, column, row, flips, width, height, rgba, layer, blend, sortOffset);
    }

    /** A copy in another sorting layer. */
    public TileSprite withLayer(String name) {
        return new TileSprite(
                map, tileset, column, row, flips, width, height, tint, LayerName.of(name), blend, sortOffset);
    }

    @Override
    public Set<String> assetPaths() {
        return Set.of(map);
    }
}
