package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/**
 * The wheel has turned over the target.
 *
 * @param sideways the tilt, or a touchpad's other direction
 * @param notches positive away from the player; a touchpad gives fractions
 */
@Transient
public record Wheel(long target, PointerEvent.Position position, float sideways, float notches)
        implements PointerEvent {}
