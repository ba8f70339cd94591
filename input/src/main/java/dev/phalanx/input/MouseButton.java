package dev.phalanx.input;

/** A button of the mouse. */
public enum MouseButton implements Control {
    LEFT,
    RIGHT,
    MIDDLE,
    BACK,
    FORWARD
}
