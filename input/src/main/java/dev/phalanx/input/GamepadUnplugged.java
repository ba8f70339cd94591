package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** A world event: the gamepad in this slot has gone. */
@Transient
public record GamepadUnplugged(InputSource source) {}
