package dev.phalanx.input;

import dev.phalanx.ecs.Entity;

/** Where the pointer is at one moment, and what it is over. */
final class PointerState {
    float windowX;
    float windowY;
    float virtualX;
    float virtualY;
    float worldX;
    float worldY;
    long target = Entity.NONE;

    void set(PointerState other) {
        windowX = other.windowX;
        windowY = other.windowY;
        virtualX = other.virtualX;
        virtualY = other.virtualY;
        worldX = other.worldX;
        worldY = other.worldY;
        target = other.target;
    }

    void set(PointerEvent.Position position, long over) {
        windowX = position.windowX();
        windowY = position.windowY();
        virtualX = position.virtualX();
        virtualY = position.virtualY();
        worldX = position.worldX();
        worldY = position.worldY();
        target = over;
    }

    PointerEvent.Position position() {
        return new PointerEvent.Position(windowX, windowY, virtualX, virtualY, worldX, worldY);
    }
}
