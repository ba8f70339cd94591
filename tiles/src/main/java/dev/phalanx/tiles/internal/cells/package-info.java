/** Stores the cells of layers, and the changes that a game makes to them. */
@NullMarked
package dev.phalanx.tiles.internal.cells;

import org.jspecify.annotations.NullMarked;
