package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** The target is no longer under the pointer. */
@Transient
public record PointerOut(long target, PointerEvent.Position position) implements PointerEvent {}
