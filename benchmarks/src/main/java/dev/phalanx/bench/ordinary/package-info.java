/** Untuned systems, each beside a plain Artemis-odb system and a loop over bare arrays. */
@NullMarked
package dev.phalanx.bench.ordinary;

import org.jspecify.annotations.NullMarked;
