/** A small game: many systems over many small tables. */
@NullMarked
package dev.phalanx.bench.ordinary.tables;

import org.jspecify.annotations.NullMarked;
