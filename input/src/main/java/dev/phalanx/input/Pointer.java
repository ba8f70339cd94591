package dev.phalanx.input;

import dev.phalanx.input.internal.route.PointerState;
import java.util.function.Supplier;

/** A live view of the pointer, as of the start of the frame or step that reads it. */
public final class Pointer {
    private final Supplier<PointerState> state;

    Pointer(Supplier<PointerState> state) {
        this.state = state;
    }

    /** The entity under the pointer, or {@code Entity.NONE}. It may have been destroyed since. */
    public long target() {
        return state.get().target;
    }

    /** From the window's left edge, in window units, which on a HiDPI screen are not pixels. */
    public float windowX() {
        return state.get().windowX;
    }

    /** From the window's top edge, in window units. */
    public float windowY() {
        return state.get().windowY;
    }

    /** From the picture's left edge, in the game's virtual units. */
    public float virtualX() {
        return state.get().virtualX;
    }

    /** From the picture's top edge, in the game's virtual units. */
    public float virtualY() {
        return state.get().virtualY;
    }

    /** The x of the world point under the pointer. */
    public float worldX() {
        return state.get().worldX;
    }

    /** The y of the world point under the pointer. */
    public float worldY() {
        return state.get().worldY;
    }
}
