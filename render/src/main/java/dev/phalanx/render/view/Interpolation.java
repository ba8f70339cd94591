package dev.phalanx.render.view;

import dev.phalanx.ecs.OutsideChecksum;
import java.util.Objects;

/**
 * Smooths the motion that fixed steps give an entity's {@code Transform}, for frames that fall between steps. It
 * changes only what is drawn, for the entity and its children.
 *
 * @param mode which way it looks
 * @param snapDistance a step that moves the entity farther than this, in its parent's units, is shown as a jump
 */
@OutsideChecksum
public record Interpolation(Mode mode, float snapDistance) {
    /** The ways to fill the time between steps. */
    public enum Mode {
        /** Between the last two steps: never wrong, and up to one step late. */
        INTERPOLATE,
        /** Beyond the last step, at its pace: not late, but overshoots when the motion changes. */
        EXTRAPOLATE
    }

    /** Throws an IllegalArgumentException for a negative or NaN distance. */
    public Interpolation {
        Objects.requireNonNull(mode, "the mode is null");
        if (!(snapDistance >= 0)) {
            throw new IllegalArgumentException("the snap distance is " + snapDistance + ", but must be zero or more");
        }
    }

    /** Draws the entity between its last two fixed steps. */
    public static Interpolation interpolate() {
        return new Interpolation(Mode.INTERPOLATE, Float.POSITIVE_INFINITY);
    }

    /** Carries the last fixed step's motion forward. */
    public static Interpolation extrapolate() {
        return new Interpolation(Mode.EXTRAPOLATE, Float.POSITIVE_INFINITY);
    }

    /** A copy that shows a step longer than this as a jump. */
    public Interpolation withSnapDistance(float distance) {
        return new Interpolation(mode, distance);
    }
}
