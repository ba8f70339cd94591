/** How much heap an entity holds on to. */
@NullMarked
package dev.phalanx.bench.memory;

import org.jspecify.annotations.NullMarked;
