package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** A mouse button has gone down over the target. */
@Transient
public record PointerDown(long target, PointerEvent.Position position, MouseButton button) implements PointerEvent {}
