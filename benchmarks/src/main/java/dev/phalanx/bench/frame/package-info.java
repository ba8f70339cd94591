/** A frame's work on the CPU: move three layers of sprites, then place, cull, sort and pack those and a tile grid. */
@NullMarked
package dev.phalanx.bench.frame;

import org.jspecify.annotations.NullMarked;
