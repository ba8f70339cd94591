/** Queues the events of devices, keeps their state, and passes presses to the router and other events to the world. */
@NullMarked
package dev.phalanx.input.internal.device;

import org.jspecify.annotations.NullMarked;
