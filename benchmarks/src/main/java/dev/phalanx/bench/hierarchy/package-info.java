/** The world transform of every entity, in trees three deep. */
@NullMarked
package dev.phalanx.bench.hierarchy;

import org.jspecify.annotations.NullMarked;
