package dev.phalanx.input;

/** Something that is either down or up. As an axis it reads 1 while it is down. */
public sealed interface Control extends Axis permits Key, MouseButton, PadButton {}
