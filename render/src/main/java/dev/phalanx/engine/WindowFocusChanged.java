package dev.phalanx.engine;

import dev.phalanx.ecs.Transient;

/** A world event: the window has gained or lost the keyboard. It is no part of the simulation, so FIXED skips it. */
@Transient
public record WindowFocusChanged(boolean focused) {}
