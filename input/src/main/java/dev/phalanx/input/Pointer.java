package dev.phalanx.input;

import java.util.function.Supplier;
import org.joml.Vector2f;

/** A live view of where the pointer is, as of the start of the frame or step that reads it. */
public final class Pointer {
    private final Supplier<InputState> state;
    // Input needs no declaration, so systems that run together may all be reading.
    private static final ThreadLocal<Vector2f> SCRATCH = ThreadLocal.withInitial(Vector2f::new);

    PointerSpace space = new PointerSpace() {};

    Pointer(Supplier<InputState> state) {
        this.state = state;
    }

    /** From the window's left edge, in window units, which on a HiDPI screen are not pixels. */
    public float windowX() {
        return state.get().motion.x;
    }

    /** From the window's top edge, in window units. */
    public float windowY() {
        return state.get().motion.y;
    }

    /** From the picture's left edge, in the game's virtual units. */
    public float virtualX() {
        return virtual().x;
    }

    /** From the picture's top edge, in the game's virtual units. */
    public float virtualY() {
        return virtual().y;
    }

    /** The x of the world point under the pointer. */
    public float worldX() {
        return world().x;
    }

    /** The y of the world point under the pointer. */
    public float worldY() {
        return world().y;
    }

    private Vector2f virtual() {
        Vector2f point = SCRATCH.get().set(windowX(), windowY());
        space.toVirtual(point);
        return point;
    }

    private Vector2f world() {
        Vector2f point = virtual();
        space.toWorld(point);
        return point;
    }
}
