/**
 * Hold out until dawn against 20,000 enemies.
 *
 * <p>{@code Survivors} lists the systems. Those in {@code FIXED} keep all their state in the world, so a save, a rewind
 * and a restart each take one call. The others only show that state, on local entities.
 */
@NullMarked
package dev.phalanx.samples.survivors;

import org.jspecify.annotations.NullMarked;
