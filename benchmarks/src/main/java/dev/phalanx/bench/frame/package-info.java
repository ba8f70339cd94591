/** A frame: move three layers of sprites; place, cull, sort, pack and perhaps draw those and a tile grid. */
@NullMarked
package dev.phalanx.bench.frame;

import org.jspecify.annotations.NullMarked;
