/** How a class becomes columns. Nothing here knows a world, so all of it is worked out once per JVM. */
@NullMarked
package dev.phalanx.ecs.internal.type;

import org.jspecify.annotations.NullMarked;
