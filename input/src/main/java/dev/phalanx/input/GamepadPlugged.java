package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** A world event: a gamepad has taken this slot. */
@Transient
public record GamepadPlugged(InputSource source) {}
