/** Turns Tiled's XML and JSON into one kind of tree, and decodes the cells in it. */
@NullMarked
package dev.phalanx.tiles.internal.syntax;

import org.jspecify.annotations.NullMarked;
