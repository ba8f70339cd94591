/** What a map and its tilesets hold once they are read. */
@NullMarked
package dev.phalanx.tiles.internal.model;

import org.jspecify.annotations.NullMarked;
