package dev.phalanx.input;

import dev.phalanx.ecs.Entity;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** Follows the pointer through its coordinate systems and over entities, and makes its events. */
final class PointerTracker {
    final PointerState state = new PointerState();
    PointerSpace space = new PointerSpace() {};

    private final Announcer announcer;
    private final Vector2f point = new Vector2f();

    /** The buttons that are down, oldest first, and what each went down on. */
    private final List<MouseButton> pressed = new ArrayList<>();

    private final LongArrayList pressedOn = new LongArrayList();
    private boolean inWindow;

    /** While it works the virtual gamepad, it makes no events. */
    private boolean sliding;

    PointerTracker(Announcer announcer) {
        this.announcer = announcer;
    }

    boolean isInWindow() {
        return inWindow;
    }

    /** Looks again at what is under the pointer, since the scene or the camera may have moved. */
    void refresh() {
        space.toVirtual(point.set(state.windowX, state.windowY));
        state.virtualX = point.x;
        state.virtualY = point.y;
        space.toWorld(point);
        state.worldX = point.x;
        state.worldY = point.y;
        if (!sliding) {
            hover(inWindow ? space.pick(state.worldX, state.worldY) : Entity.NONE);
        }
    }

    void moveTo(float x, float y, float deltaX, float deltaY) {
        boolean moved = !inWindow || x != state.windowX || y != state.windowY || deltaX != 0 || deltaY != 0;
        state.windowX = x;
        state.windowY = y;
        inWindow = true;
        refresh();
        if (moved && announcer.wants(PointerMove.class)) {
            boolean dragging = !pressed.isEmpty();
            announcer.send(new PointerMove(
                    dragging ? pressedOn.getLong(0) : state.target, state.position(), deltaX, deltaY, dragging));
        }
    }

    void slideTo(float x, float y) {
        state.windowX = x;
        state.windowY = y;
        inWindow = true;
        sliding = true;
        refresh();
    }

    void resume() {
        sliding = false;
        refresh();
    }

    void leave() {
        inWindow = false;
        refresh();
    }

    boolean isPressTaken(MouseButton button) {
        return inWindow && space.takesPress(state.virtualX, state.virtualY, button);
    }

    boolean isWheelTaken(float notches) {
        return inWindow && space.takesWheel(state.virtualX, state.virtualY, notches);
    }

    void down(MouseButton button) {
        pressed.add(button);
        pressedOn.add(state.target);
        if (announcer.wants(PointerDown.class)) {
            announcer.send(new PointerDown(state.target, state.position(), button));
        }
    }

    void up(MouseButton button, boolean cancelled, boolean strayed) {
        int index = pressed.indexOf(button);
        if (index < 0) {
            return;
        }
        pressed.remove(index);
        long target = pressedOn.removeLong(index);
        if (announcer.wants(PointerUp.class)) {
            announcer.send(new PointerUp(target, state.position(), button, cancelled));
        }
        if (!cancelled && !strayed && target == state.target && announcer.wants(PointerTap.class)) {
            announcer.send(new PointerTap(target, state.position(), button));
        }
    }

    void scroll(float sideways, float notches) {
        if (announcer.wants(Wheel.class)) {
            announcer.send(new Wheel(state.target, state.position(), sideways, notches));
        }
    }

    private void hover(long target) {
        long before = state.target;
        state.target = target;
        if (before != target && before != Entity.NONE && announcer.wants(PointerOut.class)) {
            announcer.send(new PointerOut(before, state.position()));
        }
        if (before != target && target != Entity.NONE && announcer.wants(PointerOver.class)) {
            announcer.send(new PointerOver(target, state.position()));
        }
    }
}
