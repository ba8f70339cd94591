package dev.phalanx.render.view;

/** How a view mixes with what is behind it. A change to or from the last two starts a new draw call. */
public enum Blend {
    /** Covers it, by its alpha. */
    NORMAL,
    /** Adds its light. */
    ADD,
    /** Takes its light away. */
    SUBTRACT,
    /** Darkens it, like coloured glass. */
    MULTIPLY
}
