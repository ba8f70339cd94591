package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** A world event: a key has gone down, or repeats. A text field takes its Backspace and arrows from these. */
@Transient
public record KeyTyped(Key key, boolean repeat) {}
