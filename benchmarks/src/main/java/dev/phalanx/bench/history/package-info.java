/** The {@code snapshot} and {@code save} workloads: keep a world, and bring it back. */
@NullMarked
package dev.phalanx.bench.history;

import org.jspecify.annotations.NullMarked;
