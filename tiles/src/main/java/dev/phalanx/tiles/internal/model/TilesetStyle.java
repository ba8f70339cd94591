package dev.phalanx.tiles.internal.model;

import dev.phalanx.spatial.Anchor;
import org.jspecify.annotations.Nullable;

/**
 * What all tiles of a tileset have in common.
 *
 * @param fitsCell whether a tile is scaled to the size of a cell
 * @param keepsAspect whether a scaled tile keeps its shape
 * @param anchor the point of a tile object that its position names, from (0, 0) to (1, 1); null to go by the map
 */
public record TilesetStyle(
        String name,
        float offsetX,
        float offsetY,
        boolean fitsCell,
        boolean keepsAspect,
        @Nullable Anchor anchor) {}
