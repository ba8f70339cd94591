package dev.phalanx.input;

import org.joml.Vector2f;

/** How window positions map to the game's coordinates. An engine sets its own; the default maps one to one. */
public interface PointerSpace {
    /** Turns a window position into a virtual one, in place. */
    default void toVirtual(Vector2f position) {}

    /** Turns a virtual position into a world one, in place. */
    default void toWorld(Vector2f position) {}
}
