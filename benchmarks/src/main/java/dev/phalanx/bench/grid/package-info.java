/** The {@code grid} workload: sort all entities into a grid, then push each away from its neighbours. */
@NullMarked
package dev.phalanx.bench.grid;

import org.jspecify.annotations.NullMarked;
