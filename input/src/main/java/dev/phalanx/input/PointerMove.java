package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/**
 * The pointer has moved.
 *
 * @param deltaX how far, in window units
 * @param dragging whether a button is down; the target is then that of the oldest such {@link PointerDown}
 */
@Transient
public record PointerMove(long target, PointerEvent.Position position, float deltaX, float deltaY, boolean dragging)
        implements PointerEvent {}
