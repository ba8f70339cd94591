package dev.phalanx.input;

import dev.phalanx.ecs.Extensions;
import dev.phalanx.input.internal.binding.ControlNumbers;
import dev.phalanx.input.internal.binding.SourceNumbers;
import dev.phalanx.input.internal.device.DeviceEvent;
import dev.phalanx.input.internal.device.DeviceEventQueue;
import dev.phalanx.input.internal.device.SourceEntities;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Where all events enter, from a window, a test or a bot. They count from the next frame or step on. It is for the
 * world's thread; from another, use {@link dev.phalanx.ecs.World#submit}.
 *
 * <p>With 4,096 events waiting, new ones are {@link #dropped}, but whatever lets go of a held control still gets in.
 */
public final class InputFeed {
    /** How far, in window units, the pointer may stray between the down and the up of a tap. */
    private static final float TAP_SLACK = 8;

    /** Keeps every sum of movements finite. */
    private static final float FARTHEST = 1e9f;

    private static final int MOUSE_BUTTONS = MouseButton.values().length;

    private final Extensions extensions;
    private final SourceEntities sources;
    private final DeviceEventQueue queue;

    // The devices as they will be when all that waits has been taken in.
    private final boolean[][] down;
    private final float[][] axes;
    private final boolean[] plugged;
    private final float[] downX = new float[MOUSE_BUTTONS];
    private final float[] downY = new float[MOUSE_BUTTONS];
    private final boolean[] movedTooFarForTap = new boolean[MOUSE_BUTTONS];
    private float pointerX;
    private float pointerY;
    private boolean located;

    private boolean whileUnread;
    private boolean hasFocus = true;

    InputFeed(Extensions extensions, SourceEntities sources, DeviceEventQueue queue) {
        this.extensions = extensions;
        this.sources = sources;
        this.queue = queue;
        down = new boolean[sources.count()][ControlNumbers.DIGITAL.size()];
        axes = new float[sources.count()][2 * (ControlNumbers.MOTION - ControlNumbers.LEFT_STICK)];
        plugged = new boolean[sources.count()];
    }

    /**
     * Puts a key or button down; a pad's is that of slot 0, and an either-side modifier is the left one. A key that is
     * down already {@link #repeat repeats}.
     */
    public void press(Control control) {
        press(sourceOf(control), control);
    }

    /** The same on a given device. A gamepad must be plugged in. */
    public void press(InputSource source, Control control) {
        int index = requirePlugged(source, indexOf(source, control));
        int number = ControlNumbers.pressedBy(control);
        if (down[index][number]) {
            if (control instanceof Key && queue.hasRoom()) {
                queue.add(DeviceEvent.Type.REPEAT, index, number);
            }
        } else if (queue.hasRoom()) {
            down[index][number] = true;
            queue.add(DeviceEvent.Type.PRESS, index, number).whileUnread = whileUnread;
            if (control instanceof MouseButton) {
                int button = number - ControlNumbers.FIRST_MOUSE_BUTTON;
                downX[button] = pointerX;
                downY[button] = pointerY;
                movedTooFarForTap[button] = false;
            }
        }
    }

    /** Repeats a key that is down: a {@link KeyTyped}, and no edge. If it is up, nothing happens. */
    public void repeat(Key key) {
        if (down[indexOf(sourceOf(key), key)][ControlNumbers.pressedBy(key)]) {
            press(key);
        }
    }

    /** Lets a key or button go. If it is up, nothing happens. */
    public void release(Control control) {
        release(sourceOf(control), control);
    }

    /** The same on a given device. */
    public void release(InputSource source, Control control) {
        int index = indexOf(source, control);
        int number = ControlNumbers.pressedBy(control);
        if (down[index][number]) {
            down[index][number] = false;
            queue.add(DeviceEvent.Type.RELEASE, index, number).movedTooFarForTap =
                    control instanceof MouseButton && movedTooFarForTap[number - ControlNumbers.FIRST_MOUSE_BUTTON];
        }
    }

    /** Presses and releases a key or button. */
    public void tap(Control control) {
        tap(sourceOf(control), control);
    }

    /** The same on a given device. */
    public void tap(InputSource source, Control control) {
        press(source, control);
        release(source, control);
    }

    /** Sets an axis of the gamepad in slot 0. */
    public void axis(PadAxis axis, float value) {
        axis(SourceNumbers.ALL.get(SourceNumbers.FIRST_GAMEPAD), axis, value);
    }

    /** Sets an axis of a gamepad that is plugged in. The value is cut to -1 to 1, or for a trigger to 0 to 1. */
    public void axis(InputSource pad, PadAxis axis, float value) {
        int index = requirePlugged(pad, indexOf(pad, PadButton.A));
        requireFinite(value, "the axis's value");
        int control = ControlNumbers.number(axis);
        int first = 2 * (control - ControlNumbers.LEFT_STICK);
        int at = first + (ControlNumbers.isY(axis) ? 1 : 0);
        float cut = Math.max(control >= ControlNumbers.LEFT_TRIGGER ? 0 : -1, Math.min(1, value));
        if (cut != axes[index][at] && (cut == 0 || queue.hasRoom())) {
            axes[index][at] = cut;
            DeviceEvent event = queue.last();
            // A stick's x and then its y are one movement. Apart, a quick turn would pass through the middle.
            if (event == null
                    || !(event.onlyX && ControlNumbers.isY(axis))
                    || event.source != index
                    || event.control != control
                    || event.whileUnread != whileUnread) {
                event = queue.add(DeviceEvent.Type.AXIS, index, control);
            }
            event.onlyX = !ControlNumbers.isY(axis);
            event.x = axes[index][first];
            event.y = axes[index][first + 1];
            event.whileUnread = whileUnread;
        }
    }

    /**
     * Feeds what a device has been holding while it was not being read, such as a pad that has just been plugged in.
     * Axes follow these presses and axis values, but they press no button.
     */
    public void alreadyHeld(Runnable presses) {
        Input.requireSerial(extensions, "feed");
        boolean before = whileUnread;
        whileUnread = true;
        try {
            presses.run();
        } finally {
            whileUnread = before;
        }
    }

    /** Moves the pointer, in window units from the top left. Its first position is no motion. */
    public void moveTo(float x, float y) {
        move(x, y, located);
    }

    /** Puts the pointer somewhere without any motion, as when the cursor's mode changes. */
    public void warpTo(float x, float y) {
        move(x, y, false);
    }

    /** Reports that the pointer has left the window. It is over nothing until it moves again. */
    public void leave() {
        Input.requireSerial(extensions, "feed");
        if (queue.hasRoom()) {
            queue.add(DeviceEvent.Type.LEAVE, SourceNumbers.MOUSE, ControlNumbers.MOTION);
        }
    }

    /** Turns the wheel; positive is away from the player. */
    public void scroll(float notches) {
        scroll(0, notches);
    }

    /** The same with a sideways part. */
    public void scroll(float sideways, float notches) {
        Input.requireSerial(extensions, "feed");
        requireFinite(sideways, "the wheel's tilt");
        requireFinite(notches, "the wheel's turn");
        if (queue.hasRoom()) {
            DeviceEvent event = queue.add(DeviceEvent.Type.SCROLL, SourceNumbers.MOUSE, ControlNumbers.WHEEL);
            event.x = sideways;
            event.y = notches;
        }
    }

    /** Types text: a {@link TextTyped} for each code point. It presses no key. */
    public void type(CharSequence text) {
        text.codePoints().forEach(this::type);
    }

    /** Types one code point. */
    public void type(int codePoint) {
        Input.requireSerial(extensions, "feed");
        TextTyped.requireCodePoint(codePoint);
        if (queue.hasRoom()) {
            queue.add(DeviceEvent.Type.TEXT, SourceNumbers.KEYBOARD, 0).codePoint = codePoint;
        }
    }

    /** Plugs a gamepad, at rest, into the lowest free slot and returns that; null if there is none, or in a flood. */
    public @Nullable InputSource plug() {
        Input.requireSerial(extensions, "feed");
        for (int index = SourceNumbers.FIRST_GAMEPAD; index < sources.count(); index++) {
            if (!plugged[index]) {
                if (!queue.hasRoom()) {
                    return null;
                }
                plugged[index] = true;
                queue.add(DeviceEvent.Type.PLUG, index, 0);
                return SourceNumbers.ALL.get(index);
            }
        }
        return null;
    }

    /** Takes a gamepad out, which releases all that it holds. If the slot is empty, nothing happens. */
    public void unplug(InputSource pad) {
        int index = indexOf(pad, PadButton.A);
        if (plugged[index]) {
            plugged[index] = false;
            releaseAll(index);
            queue.add(DeviceEvent.Type.UNPLUG, index, 0);
        }
    }

    /** Reports whether the window has the focus. Losing it releases every control of every device. */
    public void focus(boolean focused) {
        Input.requireSerial(extensions, "feed");
        hasFocus = focused;
        boolean held = false;
        for (int index = 0; !focused && index < sources.count(); index++) {
            held |= releaseAll(index);
        }
        if (held) {
            queue.add(DeviceEvent.Type.FOCUS_LOST, 0, 0);
        }
    }

    /** The value last given to {@link #focus}; true at first. */
    public boolean hasFocus() {
        return hasFocus;
    }

    /** How many events have been lost because 4,096 were already waiting. */
    public long dropped() {
        return queue.dropped;
    }

    private void move(float x, float y, boolean motion) {
        Input.requireSerial(extensions, "feed");
        requireFinite(x, "the pointer's x");
        requireFinite(y, "the pointer's y");
        DeviceEvent event = queue.last();
        if (event == null || event.type != DeviceEvent.Type.MOVE) {
            if (!queue.hasRoom()) {
                return;
            }
            event = queue.add(DeviceEvent.Type.MOVE, SourceNumbers.MOUSE, ControlNumbers.MOTION);
        }
        event.x = x;
        event.y = y;
        event.deltaX += motion ? x - pointerX : 0;
        event.deltaY += motion ? y - pointerY : 0;
        // Moves in a row merge, so only the feed can see a pointer go away and come back.
        for (int button = 0; button < MOUSE_BUTTONS; button++) {
            downX[button] += motion ? 0 : x - pointerX;
            downY[button] += motion ? 0 : y - pointerY;
            movedTooFarForTap[button] |= Vector2f.distance(x, y, downX[button], downY[button]) > TAP_SLACK;
        }
        pointerX = x;
        pointerY = y;
        located = true;
    }

    /** Returns whether the source held anything. */
    private boolean releaseAll(int index) {
        boolean held = false;
        for (boolean isDown : down[index]) {
            held |= isDown;
        }
        for (float value : axes[index]) {
            held |= value != 0;
        }
        Arrays.fill(down[index], false);
        Arrays.fill(axes[index], 0);
        return held;
    }

    private int indexOf(InputSource source, Control control) {
        Input.requireSerial(extensions, "feed");
        if (source.kind() != sourceOf(control).kind()) {
            throw new IllegalArgumentException(
                    source.kind() == InputSource.Kind.VIRTUAL_GAMEPAD
                            ? "the virtual gamepad is worked by the pointer; feed moves and mouse buttons"
                            : "the " + source + " is no "
                                    + sourceOf(control).kind().name().toLowerCase(Locale.ROOT));
        }
        return sources.numberOf(source);
    }

    private int requirePlugged(InputSource source, int index) {
        if (index >= SourceNumbers.FIRST_GAMEPAD && !plugged[index]) {
            throw new IllegalStateException(source + " is not plugged in; call plug() first");
        }
        return index;
    }

    private static InputSource sourceOf(Control control) {
        Objects.requireNonNull(control, "the control is null");
        return SourceNumbers.ALL.get(
                control instanceof Key
                        ? SourceNumbers.KEYBOARD
                        : control instanceof MouseButton ? SourceNumbers.MOUSE : SourceNumbers.FIRST_GAMEPAD);
    }

    private static void requireFinite(float value, String what) {
        if (!(Math.abs(value) <= FARTHEST)) {
            throw new IllegalArgumentException(what + " is " + value + ", but must be finite and within a billion");
        }
    }
}
