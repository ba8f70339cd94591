/** Turns the visible part of a map into quads. */
@NullMarked
package dev.phalanx.tiles.internal.draw;

import org.jspecify.annotations.NullMarked;
