package dev.phalanx.engine;

import dev.phalanx.ecs.Transient;

/** A world event: the window has been minimised or restored. It is no part of the simulation, so FIXED skips it. */
@Transient
public record WindowMinimisedChanged(boolean minimised) {}
