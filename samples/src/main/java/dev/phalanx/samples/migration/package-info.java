/**
 * Rocks in space: an Artemis-odb game, part of the way through its move to Phalanx.
 *
 * <ul>
 *   <li>{@code old} is the Artemis game. It knows nothing of Phalanx.
 *   <li>{@code moved} is the one system that runs on Phalanx so far. It knows nothing of Artemis.
 *   <li>{@code bridge} is all that joins them, and goes when the last system has moved.
 *   <li>This package has the window, the pictures and the menus. Start at {@code Migration}.
 * </ul>
 */
@NullMarked
package dev.phalanx.samples.migration;

import org.jspecify.annotations.NullMarked;
