package dev.phalanx.input.internal.route;

import dev.phalanx.ecs.Entity;
import dev.phalanx.input.PointerEvent;

/** Where the pointer is at one moment, and what it is over. */
public final class PointerState {
    public float windowX;
    public float windowY;
    public float virtualX;
    public float virtualY;
    public float worldX;
    public float worldY;
    public long target = Entity.NONE;

    public void set(PointerState other) {
        windowX = other.windowX;
        windowY = other.windowY;
        virtualX = other.virtualX;
        virtualY = other.virtualY;
        worldX = other.worldX;
        worldY = other.worldY;
        target = other.target;
    }

    public void set(PointerEvent.Position position, long over) {
        windowX = position.windowX();
        windowY = position.windowY();
        virtualX = position.virtualX();
        virtualY = position.virtualY();
        worldX = position.worldX();
        worldY = position.worldY();
        target = over;
    }

    public PointerEvent.Position position() {
        return new PointerEvent.Position(windowX, windowY, virtualX, virtualY, worldX, worldY);
    }
}
