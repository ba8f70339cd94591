/** Copies a simulation, puts it back, compares it and sums it up. */
@NullMarked
package dev.phalanx.ecs.internal.snapshot;

import org.jspecify.annotations.NullMarked;
