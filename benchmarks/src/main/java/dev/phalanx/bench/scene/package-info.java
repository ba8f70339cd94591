/** Behaviours and messages, against plain loops over the same objects. */
@NullMarked
package dev.phalanx.bench.scene;

import org.jspecify.annotations.NullMarked;
