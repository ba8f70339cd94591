package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * How window positions map to the game's coordinates and entities. An engine sets its own; the default maps one to one
 * and picks nothing. It is asked once a frame and at each move, on the world's thread, and must not edit the world.
 */
public interface PointerSpace {
    /** Turns a window position into a virtual one, in place. */
    default void toVirtual(Vector2f position) {}

    /** Turns a virtual position into a world one, in place. */
    default void toWorld(Vector2f position) {}

    /** The front entity at a world position, or {@link Entity#NONE}. */
    default long pick(float worldX, float worldY) {
        return Entity.NONE;
    }

    /** Whether something over the game takes a press at this virtual position. The game then sees neither edge. */
    default boolean takesPress(float virtualX, float virtualY, MouseButton button) {
        return false;
    }

    /** The same for a turn of the wheel. */
    default boolean takesWheel(float virtualX, float virtualY, float notches) {
        return false;
    }

    /** The size of the picture in virtual units, to which a {@link VirtualGamepad} is fitted. */
    default Vector2fc virtualSize() {
        return new Vector2f(VirtualGamepad.USUAL_WIDTH, VirtualGamepad.USUAL_HEIGHT);
    }
}
