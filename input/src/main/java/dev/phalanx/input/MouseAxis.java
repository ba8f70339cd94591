package dev.phalanx.input;

/** How far the mouse or its wheel has moved since the last frame or step. These sums are not clamped. */
public enum MouseAxis implements Axis {
    /** To the right, in window units. */
    X,
    /** Downwards, in window units. */
    Y,
    /** Away from the player, in notches. */
    WHEEL,
    /** The wheel's tilt, or a touchpad's sideways scroll, in notches. */
    WHEEL_X
}
