/** {@code position += velocity * dt} for every entity. */
@NullMarked
package dev.phalanx.bench.iterate;

import org.jspecify.annotations.NullMarked;
