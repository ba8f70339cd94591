package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** A world event of the pointer. These come in order and are never routed, so a capture does not hold them back. */
@Transient
public sealed interface PointerEvent
        permits PointerDown, PointerMove, PointerOut, PointerOver, PointerTap, PointerUp, Wheel {
    /** The entity that it concerns, or {@code Entity.NONE}. It may have been destroyed since. */
    long target();

    /** Where the pointer was. */
    Position position();

    /** From the window's left edge, in window units. */
    default float windowX() {
        return position().windowX();
    }

    /** From the window's top edge, in window units. */
    default float windowY() {
        return position().windowY();
    }

    /** From the picture's left edge, in virtual units. */
    default float virtualX() {
        return position().virtualX();
    }

    /** From the picture's top edge, in virtual units. */
    default float virtualY() {
        return position().virtualY();
    }

    /** The x in the world. */
    default float worldX() {
        return position().worldX();
    }

    /** The y in the world. */
    default float worldY() {
        return position().worldY();
    }

    /** One point in the three coordinate systems. */
    record Position(float windowX, float windowY, float virtualX, float virtualY, float worldX, float worldY) {}
}
