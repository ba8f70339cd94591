package dev.phalanx.input.internal.device;

import dev.phalanx.ecs.Entity;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PointerDown;
import dev.phalanx.input.PointerMove;
import dev.phalanx.input.PointerOut;
import dev.phalanx.input.PointerOver;
import dev.phalanx.input.PointerSpace;
import dev.phalanx.input.PointerTap;
import dev.phalanx.input.PointerUp;
import dev.phalanx.input.Wheel;
import dev.phalanx.input.internal.route.PointerState;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** Follows the pointer through its coordinate systems and over entities, and makes its events. */
public final class PointerTracker {
    public final PointerState state = new PointerState();
    public PointerSpace space = new PointerSpace() {};

    private final InputEventSender events;
    private final Vector2f point = new Vector2f();

    /** The buttons that are down, oldest first, and what each went down on. */
    private final List<MouseButton> pressed = new ArrayList<>();

    private final LongArrayList pressedOn = new LongArrayList();
    private boolean inWindow;

    /** While it works the virtual gamepad, it makes no events. */
    private boolean sliding;

    public PointerTracker(InputEventSender events) {
        this.events = events;
    }

    boolean isInWindow() {
        return inWindow;
    }

    /** Looks again at what is under the pointer, since the scene or the camera may have moved. */
    public void refresh() {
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
        if (moved && !sliding && events.isWanted(PointerMove.class)) {
            boolean dragging = !pressed.isEmpty();
            events.send(new PointerMove(
                    dragging ? pressedOn.getLong(0) : state.target, state.position(), deltaX, deltaY, dragging));
        }
    }

    void slideTo(float x, float y) {
        sliding = true;
        moveTo(x, y, 0, 0);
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
        if (events.isWanted(PointerDown.class)) {
            events.send(new PointerDown(state.target, state.position(), button));
        }
    }

    void up(MouseButton button, boolean cancelled, boolean movedTooFarForTap) {
        int index = pressed.indexOf(button);
        if (index < 0) {
            return;
        }
        pressed.remove(index);
        long target = pressedOn.removeLong(index);
        if (events.isWanted(PointerUp.class)) {
            events.send(new PointerUp(target, state.position(), button, cancelled));
        }
        if (!cancelled && !movedTooFarForTap && target == state.target && events.isWanted(PointerTap.class)) {
            events.send(new PointerTap(target, state.position(), button));
        }
    }

    void scroll(float sideways, float notches) {
        if (events.isWanted(Wheel.class)) {
            events.send(new Wheel(state.target, state.position(), sideways, notches));
        }
    }

    private void hover(long target) {
        long before = state.target;
        state.target = target;
        if (before != target && before != Entity.NONE && events.isWanted(PointerOut.class)) {
            events.send(new PointerOut(before, state.position()));
        }
        if (before != target && target != Entity.NONE && events.isWanted(PointerOver.class)) {
            events.send(new PointerOver(target, state.position()));
        }
    }
}
