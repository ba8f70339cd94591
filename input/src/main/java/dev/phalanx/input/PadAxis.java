package dev.phalanx.input;

/** An axis of a gamepad. A stick's run from -1 to 1, with up as -y; a trigger runs from 0 to 1. */
public enum PadAxis implements Axis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
