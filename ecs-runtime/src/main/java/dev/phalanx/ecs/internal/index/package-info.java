/** Entity ids, and all that is kept by their slots: places, parents, names and attributes. */
@NullMarked
package dev.phalanx.ecs.internal.index;

import org.jspecify.annotations.NullMarked;
