package dev.phalanx.input;

/** The stored form of an action's type. Checksums include this class's name, so it must stay in this package. */
enum ActionKind {
    BUTTON,
    AXIS,
    VECTOR
}
