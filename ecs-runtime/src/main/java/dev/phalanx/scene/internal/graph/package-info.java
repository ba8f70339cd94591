/** Which objects have behaviours, and the order in which those run. */
@NullMarked
package dev.phalanx.scene.internal.graph;

import org.jspecify.annotations.NullMarked;
