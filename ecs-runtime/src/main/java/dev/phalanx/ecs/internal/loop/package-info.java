/** Runs loops over rows: on the general path, or by a compiled loop once there is one. */
@NullMarked
package dev.phalanx.ecs.internal.loop;

import org.jspecify.annotations.NullMarked;
