package dev.phalanx.render.view;

import dev.phalanx.ecs.OutsideChecksum;

/**
 * Puts its entity's position at the centre of the picture. Turning the entity turns the world the other way. With no
 * current camera, world coordinates are virtual ones.
 *
 * @param zoom virtual units per world unit
 * @param current whether it may be used; of several, the one with the lowest slot is
 */
@OutsideChecksum
public record Camera(float zoom, boolean current) {
    /** Throws an IllegalArgumentException for a zoom that is not positive and finite. */
    public Camera {
        if (!(zoom > 0 && Float.isFinite(zoom))) {
            throw new IllegalArgumentException("the zoom is " + zoom + ", but must be positive and finite");
        }
    }

    /** A current camera. */
    public static Camera of(float zoom) {
        return new Camera(zoom, true);
    }
}
