/** Builds the model from the trees of a map's files, and keeps track of what is loaded. */
@NullMarked
package dev.phalanx.tiles.internal.read;

import org.jspecify.annotations.NullMarked;
