/** The clock, and the order in which systems run. */
@NullMarked
package dev.phalanx.ecs.internal.schedule;

import org.jspecify.annotations.NullMarked;
