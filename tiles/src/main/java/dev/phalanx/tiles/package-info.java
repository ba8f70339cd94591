/** Tile maps, read from Tiled's files or made in code. */
@NullMarked
package dev.phalanx.tiles;

import org.jspecify.annotations.NullMarked;
