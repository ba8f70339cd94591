package dev.phalanx.input;

/** Something that is either down or up: a key or a mouse button. */
public sealed interface Control permits Key, MouseButton {}
