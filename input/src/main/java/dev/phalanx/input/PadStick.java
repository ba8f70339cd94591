package dev.phalanx.input;

/** A stick of a gamepad. */
public enum PadStick implements Stick {
    LEFT,
    RIGHT
}
