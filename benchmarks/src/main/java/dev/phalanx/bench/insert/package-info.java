/** Making a world and filling it with entities that have a 4 x 4 matrix and three 3-vectors. */
@NullMarked
package dev.phalanx.bench.insert;

import org.jspecify.annotations.NullMarked;
