/** Which system or slice of a loop a thread is running, and what it may do there. */
@NullMarked
package dev.phalanx.ecs.internal.context;

import org.jspecify.annotations.NullMarked;
