/** Doubling a float that all entities have, when they are spread over many small tables. */
@NullMarked
package dev.phalanx.bench.fragmented;

import org.jspecify.annotations.NullMarked;
