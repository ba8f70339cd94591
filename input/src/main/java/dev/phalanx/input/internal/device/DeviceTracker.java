package dev.phalanx.input.internal.device;

import dev.phalanx.input.Axis;
import dev.phalanx.input.Binding;
import dev.phalanx.input.GamepadPlugged;
import dev.phalanx.input.GamepadUnplugged;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.Key;
import dev.phalanx.input.KeyTyped;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.TextTyped;
import dev.phalanx.input.VirtualGamepad;
import dev.phalanx.input.internal.binding.ControlNumbers;
import dev.phalanx.input.internal.binding.SourceNumbers;
import dev.phalanx.input.internal.route.ControlState;
import dev.phalanx.input.internal.route.PressRouter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Handles the queue's events: keeps each device's state, gives presses to the router, and sends world events. */
public final class DeviceTracker {
    private static final float REBINDS_AT = 0.5f;

    /** A bit for the index of each gamepad that is plugged in. */
    public int plugged;

    public float deadZone = 0.15f;

    /** The callback of {@code Input.listen}, which gets the next press. */
    public @Nullable Consumer<? super Binding> rebindCallback;

    /** The virtual gamepad that is to be shown from the next frame or step. */
    public @Nullable VirtualGamepad wantedGamepad;

    private final PressRouter router;
    private final InputEventSender events;
    private final PointerTracker pointer;
    private final @Nullable ControlState[][] states;

    /** By source, the x and y of each stick and trigger as the device gave them. */
    private final float[][] rawAxes;

    private float deadZoneApplied = deadZone;

    private @Nullable VirtualGamepad shown;

    /** A bit for each mouse button that went down on the virtual gamepad. */
    private int onGamepad;

    private VirtualGamepad.@Nullable Button touched;

    public DeviceTracker(int sources, PressRouter router, InputEventSender events, PointerTracker pointer) {
        this.router = router;
        this.events = events;
        this.pointer = pointer;
        states = new ControlState[sources][ControlNumbers.COUNT];
        rawAxes = new float[sources][2 * (ControlNumbers.MOTION - ControlNumbers.LEFT_STICK)];
    }

    public boolean isTouched(VirtualGamepad.Button button) {
        return button.equals(touched);
    }

    /** Carries out the settings that have changed since events were last taken in. */
    @SuppressWarnings("ReferenceEquality")
    public void applySettings() {
        if (shown != wantedGamepad) {
            touch(null, true);
            shown = wantedGamepad;
        }
        if (deadZoneApplied != deadZone) {
            deadZoneApplied = deadZone;
            for (int source = SourceNumbers.FIRST_GAMEPAD; source < states.length; source++) {
                for (int control = ControlNumbers.LEFT_STICK; control < ControlNumbers.MOTION; control++) {
                    applyDeadZone(stateOf(source, control), true);
                }
            }
        }
    }

    void handle(DeviceEvent event) {
        switch (event.type) {
            case PRESS -> {
                if (event.source == SourceNumbers.MOUSE) {
                    pressMouse(stateOf(event.source, event.control), event.whileUnread);
                } else {
                    press(stateOf(event.source, event.control), event.whileUnread);
                }
            }
            case REPEAT -> sendKeyTyped(stateOf(event.source, event.control), true);
            case RELEASE -> release(stateOf(event.source, event.control), false, event.movedTooFarForTap);
            case AXIS -> moveAxis(event);
            case MOVE -> move(event);
            case LEAVE -> pointer.leave();
            case SCROLL -> scroll(event);
            case TEXT -> {
                if (events.isWanted(TextTyped.class)) {
                    events.send(new TextTyped(event.codePoint));
                }
            }
            case PLUG, UNPLUG -> plug(event.source, event.type == DeviceEvent.Type.PLUG);
            case FOCUS_LOST -> {
                for (int source = 0; source < states.length; source++) {
                    releaseAll(source);
                }
            }
        }
    }

    private void press(ControlState state, boolean whileUnread) {
        boolean taken = rebindCallback != null && !whileUnread;
        router.press(state, whileUnread, taken);
        if (taken) {
            notifyCallback(ControlNumbers.DIGITAL.get(state.control));
        } else if (!whileUnread && state.control < ControlNumbers.FIRST_MOUSE_BUTTON) {
            sendKeyTyped(state, false);
        }
    }

    private void pressMouse(ControlState state, boolean whileUnread) {
        VirtualGamepad.Button button = buttonUnderPointer();
        if (button != null && !whileUnread) {
            onGamepad |= bitOf(state);
            touch(button, false);
            return;
        }
        if (!whileUnread && pointer.isPressTaken((MouseButton) ControlNumbers.DIGITAL.get(state.control))) {
            return;
        }
        press(state, whileUnread);
        if (!state.takenByRebinding && !whileUnread) {
            pointer.down((MouseButton) ControlNumbers.DIGITAL.get(state.control));
        }
    }

    private void release(ControlState state, boolean forced, boolean movedTooFarForTap) {
        if (state.source == SourceNumbers.MOUSE && (onGamepad & bitOf(state)) != 0) {
            onGamepad &= ~bitOf(state);
            if (onGamepad == 0) {
                touch(null, forced);
                pointer.resume();
            }
        } else if (state.down) {
            router.release(state, forced);
            if (state.source == SourceNumbers.MOUSE) {
                pointer.up((MouseButton) ControlNumbers.DIGITAL.get(state.control), forced, movedTooFarForTap);
            }
        }
    }

    private void move(DeviceEvent event) {
        if (onGamepad != 0) {
            pointer.slideTo(event.x, event.y);
            touch(buttonUnderPointer(), false);
            return;
        }
        pointer.moveTo(event.x, event.y, event.deltaX, event.deltaY);
        if (event.deltaX != 0 || event.deltaY != 0) {
            routeMovement(ControlNumbers.MOTION, event.deltaX, event.deltaY);
        }
    }

    private void scroll(DeviceEvent event) {
        if (rebindCallback != null && Math.max(Math.abs(event.x), Math.abs(event.y)) >= REBINDS_AT) {
            notifyCallback(direction(MouseAxis.WHEEL_X, MouseAxis.WHEEL, event.x, event.y));
        } else if (!pointer.isWheelTaken(event.y)) {
            routeMovement(ControlNumbers.WHEEL, event.x, event.y);
            pointer.scroll(event.x, event.y);
        }
    }

    private void routeMovement(int control, float x, float y) {
        ControlState movement = stateOf(SourceNumbers.MOUSE, control);
        movement.moveBy(x, y);
        router.routeMovement(movement);
    }

    private void moveAxis(DeviceEvent event) {
        int at = 2 * (event.control - ControlNumbers.LEFT_STICK);
        rawAxes[event.source][at] = event.x;
        rawAxes[event.source][at + 1] = event.y;
        applyDeadZone(stateOf(event.source, event.control), event.whileUnread);
    }

    /** Applies the dead zone to a stick or trigger, which is held while it is outside. */
    private void applyDeadZone(ControlState state, boolean whileUnread) {
        int at = 2 * (state.control - ControlNumbers.LEFT_STICK);
        double x = rawAxes[state.source][at];
        double y = rawAxes[state.source][at + 1];
        double length = Math.sqrt(x * x + y * y);
        double factor = length <= deadZone ? 0 : Math.min(1, (length - deadZone) / (1.0 - deadZone)) / length;
        boolean wasFar = state.down && state.strength() >= REBINDS_AT * REBINDS_AT;
        state.x = (float) (x * factor);
        state.y = (float) (y * factor);
        boolean taken =
                rebindCallback != null && !whileUnread && !wasFar && state.strength() >= REBINDS_AT * REBINDS_AT;
        if (factor == 0) {
            release(state, false, false);
        } else if (!state.down) {
            router.press(state, whileUnread, taken);
        } else if (taken) {
            router.withhold(state);
        } else {
            router.move(state, whileUnread);
        }
        if (taken) {
            notifyCallback(directionOf(state));
        }
    }

    private void plug(int source, boolean in) {
        releaseAll(source);
        plugged = in ? plugged | 1 << source : plugged & ~(1 << source);
        InputSource pad = SourceNumbers.ALL.get(source);
        if (events.isWanted(in ? GamepadPlugged.class : GamepadUnplugged.class)) {
            events.send(in ? new GamepadPlugged(pad) : new GamepadUnplugged(pad));
        }
    }

    private void releaseAll(int source) {
        Arrays.fill(rawAxes[source], 0);
        for (int control = 0; control < ControlNumbers.MOTION; control++) {
            ControlState state = states[source][control];
            if (state != null) {
                release(state, true, false);
            }
        }
    }

    /** Moves the touch on the virtual gamepad to another button, or to none. */
    private void touch(VirtualGamepad.@Nullable Button button, boolean forced) {
        VirtualGamepad.Button before = touched;
        touched = button;
        if (before != null && button != null && before.key() == button.key()) {
            return;
        }
        if (before != null) {
            release(stateOf(SourceNumbers.VIRTUAL, ControlNumbers.pressedBy(before.key())), forced, false);
        }
        if (button != null) {
            press(stateOf(SourceNumbers.VIRTUAL, ControlNumbers.pressedBy(button.key())), false);
        }
    }

    private VirtualGamepad.@Nullable Button buttonUnderPointer() {
        List<VirtualGamepad.Button> buttons = shown == null || !pointer.isInWindow() ? List.of() : shown.buttons();
        for (int i = 0; i < buttons.size(); i++) {
            if (buttons.get(i).contains(pointer.state.virtualX, pointer.state.virtualY)) {
                return buttons.get(i);
            }
        }
        return null;
    }

    private void sendKeyTyped(ControlState state, boolean repeat) {
        if (!state.takenByRebinding && events.isWanted(KeyTyped.class)) {
            events.send(new KeyTyped((Key) ControlNumbers.DIGITAL.get(state.control), repeat));
        }
    }

    private void notifyCallback(Binding binding) {
        Consumer<? super Binding> callback = Objects.requireNonNull(rebindCallback);
        rebindCallback = null;
        callback.accept(binding);
        // The events that follow go by what the callback has changed.
        router.review();
    }

    private ControlState stateOf(int source, int control) {
        ControlState state = states[source][control];
        if (state == null) {
            state = new ControlState(source, control);
            states[source][control] = state;
        }
        return state;
    }

    private static int bitOf(ControlState mouseButton) {
        return ControlNumbers.isDigital(mouseButton.control)
                ? 1 << (mouseButton.control - ControlNumbers.FIRST_MOUSE_BUTTON)
                : 0;
    }

    private static Axis directionOf(ControlState state) {
        if (state.control >= ControlNumbers.LEFT_TRIGGER) {
            return state.control == ControlNumbers.LEFT_TRIGGER ? PadAxis.LEFT_TRIGGER : PadAxis.RIGHT_TRIGGER;
        }
        return state.control == ControlNumbers.LEFT_STICK
                ? direction(PadAxis.LEFT_X, PadAxis.LEFT_Y, state.x, state.y)
                : direction(PadAxis.RIGHT_X, PadAxis.RIGHT_Y, state.x, state.y);
    }

    private static Axis direction(Axis xAxis, Axis yAxis, float x, float y) {
        return Math.abs(x) > Math.abs(y) ? xAxis.scale(Math.signum(x)) : yAxis.scale(Math.signum(y));
    }
}
