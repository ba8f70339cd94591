package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** The target has come under the pointer, whichever of the two has moved. */
@Transient
public record PointerOver(long target, PointerEvent.Position position) implements PointerEvent {}
