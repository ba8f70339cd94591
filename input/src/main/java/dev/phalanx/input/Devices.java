package dev.phalanx.input;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes in the feed's events: keeps each device's state, routes its presses, and announces what is never routed. */
final class Devices {
    private static final float LISTENS_AT = 0.5f;

    /** A bit for the index of each gamepad that is plugged in. */
    int plugged;

    float deadZone = 0.15f;

    /** The key menu that gets the next press. */
    @Nullable
    Consumer<? super Binding> listening;

    private final Router router;
    private final Announcer announcer;
    private final PointerTracker pointer;
    private final @Nullable Hold[][] holds;

    /** By source, the x and y of each stick and trigger as the device gave them. */
    private final float[][] rawAxes;

    private float deadZoneApplied = deadZone;

    private @Nullable VirtualGamepad shown;
    private @Nullable VirtualGamepad wanted;

    /** A bit for each mouse button that went down on the virtual gamepad. */
    private int onGamepad;

    private VirtualGamepad.@Nullable Button touched;

    Devices(int sources, Router router, Announcer announcer, PointerTracker pointer) {
        this.router = router;
        this.announcer = announcer;
        this.pointer = pointer;
        holds = new Hold[sources][Controls.COUNT];
        rawAxes = new float[sources][2 * (Controls.MOTION - Controls.LEFT_STICK)];
    }

    @Nullable
    VirtualGamepad gamepad() {
        return wanted;
    }

    void show(@Nullable VirtualGamepad gamepad) {
        wanted = gamepad;
    }

    boolean isTouched(VirtualGamepad.Button button) {
        return button.equals(touched);
    }

    /** Carries out the settings that have changed since events were last taken in. */
    @SuppressWarnings("ReferenceEquality")
    void catchUp() {
        if (shown != wanted) {
            touch(null, true);
            shown = wanted;
        }
        if (deadZoneApplied != deadZone) {
            deadZoneApplied = deadZone;
            for (int source = InputSource.FIRST_GAMEPAD; source < holds.length; source++) {
                for (int control = Controls.LEFT_STICK; control < Controls.MOTION; control++) {
                    shape(hold(source, control), true);
                }
            }
        }
    }

    void take(DeviceEvent event) {
        switch (event.type) {
            case PRESS -> {
                if (event.source == InputSource.MOUSE) {
                    pressMouse(hold(event.source, event.control), event.silent);
                } else {
                    press(hold(event.source, event.control), event.silent);
                }
            }
            case REPEAT -> announceKey(hold(event.source, event.control), true);
            case RELEASE -> release(hold(event.source, event.control), false, event.strayed);
            case AXIS -> tilt(event);
            case MOVE -> move(event);
            case LEAVE -> pointer.leave();
            case SCROLL -> scroll(event);
            case TEXT -> {
                if (announcer.wants(TextTyped.class)) {
                    announcer.send(new TextTyped(event.codePoint));
                }
            }
            case PLUG, UNPLUG -> plug(event.source, event.type == DeviceEvent.Type.PLUG);
            case FOCUS_LOST -> {
                for (int source = 0; source < holds.length; source++) {
                    letGo(source);
                }
            }
        }
    }

    private void press(Hold hold, boolean silent) {
        boolean taken = listening != null && !silent;
        router.press(hold, silent, taken);
        if (taken) {
            tellMenu(Controls.DIGITAL.get(hold.control));
        } else if (!silent && hold.control < Controls.FIRST_MOUSE_BUTTON) {
            announceKey(hold, false);
        }
    }

    private void pressMouse(Hold hold, boolean silent) {
        VirtualGamepad.Button button = buttonUnderPointer();
        if (button != null && !silent) {
            onGamepad |= bitOf(hold);
            touch(button, false);
            return;
        }
        if (!silent && pointer.isPressTaken((MouseButton) Controls.DIGITAL.get(hold.control))) {
            return;
        }
        press(hold, silent);
        if (!hold.withheld && !silent) {
            pointer.down((MouseButton) Controls.DIGITAL.get(hold.control));
        }
    }

    private void release(Hold hold, boolean forced, boolean strayed) {
        if (hold.source == InputSource.MOUSE && (onGamepad & bitOf(hold)) != 0) {
            onGamepad &= ~bitOf(hold);
            if (onGamepad == 0) {
                touch(null, forced);
                pointer.resume();
            }
        } else if (hold.down) {
            router.release(hold, forced);
            if (hold.source == InputSource.MOUSE) {
                pointer.up((MouseButton) Controls.DIGITAL.get(hold.control), forced, strayed);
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
            sweep(Controls.MOTION, event.deltaX, event.deltaY);
        }
    }

    private void scroll(DeviceEvent event) {
        if (listening != null && Math.max(Math.abs(event.x), Math.abs(event.y)) >= LISTENS_AT) {
            tellMenu(direction(MouseAxis.WHEEL_X, MouseAxis.WHEEL, event.x, event.y));
        } else if (!pointer.isWheelTaken(event.y)) {
            sweep(Controls.WHEEL, event.x, event.y);
            pointer.scroll(event.x, event.y);
        }
    }

    private void sweep(int control, float x, float y) {
        Hold movement = hold(InputSource.MOUSE, control);
        movement.moveBy(x, y);
        router.sweep(movement);
    }

    private void tilt(DeviceEvent event) {
        int at = 2 * (event.control - Controls.LEFT_STICK);
        rawAxes[event.source][at] = event.x;
        rawAxes[event.source][at + 1] = event.y;
        shape(hold(event.source, event.control), event.silent);
    }

    /** Applies the dead zone to a stick or trigger, which is held while it is outside. */
    private void shape(Hold hold, boolean silent) {
        int at = 2 * (hold.control - Controls.LEFT_STICK);
        double x = rawAxes[hold.source][at];
        double y = rawAxes[hold.source][at + 1];
        double length = Math.sqrt(x * x + y * y);
        double factor = length <= deadZone ? 0 : Math.min(1, (length - deadZone) / (1.0 - deadZone)) / length;
        boolean wasFar = hold.down && hold.strength() >= LISTENS_AT * LISTENS_AT;
        hold.x = (float) (x * factor);
        hold.y = (float) (y * factor);
        boolean taken = listening != null && !silent && !wasFar && hold.strength() >= LISTENS_AT * LISTENS_AT;
        if (factor == 0) {
            release(hold, false, false);
        } else if (!hold.down) {
            router.press(hold, silent, taken);
        } else if (taken) {
            router.withhold(hold);
        } else {
            router.move(hold, silent);
        }
        if (taken) {
            tellMenu(directionOf(hold));
        }
    }

    private void plug(int source, boolean in) {
        letGo(source);
        plugged = in ? plugged | 1 << source : plugged & ~(1 << source);
        InputSource pad = InputSource.ALL.get(source);
        if (announcer.wants(in ? GamepadPlugged.class : GamepadUnplugged.class)) {
            announcer.send(in ? new GamepadPlugged(pad) : new GamepadUnplugged(pad));
        }
    }

    private void letGo(int source) {
        Arrays.fill(rawAxes[source], 0);
        for (int control = 0; control < Controls.MOTION; control++) {
            Hold hold = holds[source][control];
            if (hold != null) {
                release(hold, true, false);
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
            release(virtualHold(before), forced, false);
        }
        if (button != null) {
            press(virtualHold(button), false);
        }
    }

    private VirtualGamepad.@Nullable Button buttonUnderPointer() {
        return shown == null || !pointer.isInWindow()
                ? null
                : shown.buttonAt(pointer.state.virtualX, pointer.state.virtualY);
    }

    private void announceKey(Hold hold, boolean repeat) {
        if (!hold.withheld && announcer.wants(KeyTyped.class)) {
            announcer.send(new KeyTyped((Key) Controls.DIGITAL.get(hold.control), repeat));
        }
    }

    private void tellMenu(Binding binding) {
        Consumer<? super Binding> callback = Objects.requireNonNull(listening);
        listening = null;
        callback.accept(binding);
        // The events that follow go by what the callback has changed.
        router.review();
    }

    private Hold virtualHold(VirtualGamepad.Button button) {
        return hold(InputSource.VIRTUAL, Controls.physical(Controls.number(button.key()))[0]);
    }

    private Hold hold(int source, int control) {
        Hold hold = holds[source][control];
        if (hold == null) {
            hold = new Hold(source, control);
            holds[source][control] = hold;
        }
        return hold;
    }

    private static int bitOf(Hold mouseButton) {
        return Controls.isDigital(mouseButton.control) ? 1 << (mouseButton.control - Controls.FIRST_MOUSE_BUTTON) : 0;
    }

    private static Axis directionOf(Hold hold) {
        if (hold.control >= Controls.LEFT_TRIGGER) {
            return hold.control == Controls.LEFT_TRIGGER ? PadAxis.LEFT_TRIGGER : PadAxis.RIGHT_TRIGGER;
        }
        return hold.control == Controls.LEFT_STICK
                ? direction(PadAxis.LEFT_X, PadAxis.LEFT_Y, hold.x, hold.y)
                : direction(PadAxis.RIGHT_X, PadAxis.RIGHT_Y, hold.x, hold.y);
    }

    private static Axis direction(Axis xAxis, Axis yAxis, float x, float y) {
        return Math.abs(x) > Math.abs(y) ? xAxis.scale(Math.signum(x)) : yAxis.scale(Math.signum(y));
    }
}
