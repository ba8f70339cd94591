package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/**
 * A mouse button has gone up. The target is that of its {@link PointerDown}, wherever the pointer is now.
 *
 * @param cancelled whether the release was forced, by the loss of the focus
 */
@Transient
public record PointerUp(long target, PointerEvent.Position position, MouseButton button, boolean cancelled)
        implements PointerEvent {}
