package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** Follows a {@link PointerUp} over the target of its down, if the pointer never strayed over 8 window units. */
@Transient
public record PointerTap(long target, PointerEvent.Position position, MouseButton button) implements PointerEvent {}
