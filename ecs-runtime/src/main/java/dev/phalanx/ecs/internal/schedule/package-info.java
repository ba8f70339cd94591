/** Runs frames and steps: the clock, the order of systems, their threads and their commands. */
@NullMarked
package dev.phalanx.ecs.internal.schedule;

import org.jspecify.annotations.NullMarked;
