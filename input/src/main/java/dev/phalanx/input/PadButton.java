package dev.phalanx.input;

/** A button of a gamepad, named as on an Xbox pad: {@link #A} is the lowest of the four on the right. */
public enum PadButton implements Control {
    A,
    B,
    X,
    Y,
    LEFT_BUMPER,
    RIGHT_BUMPER,
    BACK,
    START,
    GUIDE,
    LEFT_THUMB,
    RIGHT_THUMB,
    DPAD_UP,
    DPAD_RIGHT,
    DPAD_DOWN,
    DPAD_LEFT
}
