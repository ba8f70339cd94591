package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/**
 * The wheel has turned over the target.
 *
 * @param notches positive away from the player; a touchpad gives fractions
 * @param sideways the tilt, or a touchpad's other direction
 */
@Transient
public record Wheel(long target, PointerEvent.Position position, float notches, float sideways)
        implements PointerEvent {}
