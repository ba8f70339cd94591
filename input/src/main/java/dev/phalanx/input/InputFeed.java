package dev.phalanx.input;

import dev.phalanx.ecs.Extensions;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Where all events enter, from a window, a test or a bot. They count from the next frame or step on. It is for the
 * world's thread; from another, use {@link dev.phalanx.ecs.World#submit}.
 *
 * <p>With 4,096 events waiting, new ones are {@link #dropped}, but whatever lets go of a held control still gets in.
 */
public final class InputFeed {
    static final int CAPACITY = 4096;

    /** How far, in window units, the pointer may stray between the down and the up of a tap. */
    private static final float TAP_SLACK = 8;

    /** Keeps every sum of movements finite. */
    private static final float FARTHEST = 1e9f;

    private static final int MOUSE_BUTTONS = MouseButton.values().length;

    private final Extensions extensions;
    private final int sources;
    private final ArrayDeque<DeviceEvent> waiting = new ArrayDeque<>();
    private final ArrayDeque<DeviceEvent> spare = new ArrayDeque<>();

    // The devices as they will be when all that waits has been taken in.
    private final boolean[][] down;
    private final float[][] axes;
    private final boolean[] plugged;
    private final float[] downX = new float[MOUSE_BUTTONS];
    private final float[] downY = new float[MOUSE_BUTTONS];
    private final boolean[] strayed = new boolean[MOUSE_BUTTONS];
    private float pointerX;
    private float pointerY;
    private boolean located;

    private boolean silent;
    private long dropped;
    private boolean hasFocus = true;

    InputFeed(Extensions extensions, int sources) {
        this.extensions = extensions;
        this.sources = sources;
        down = new boolean[sources][Controls.DIGITAL.size()];
        axes = new float[sources][2 * (Controls.MOTION - Controls.LEFT_STICK)];
        plugged = new boolean[sources];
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
        int number = physical(control);
        if (down[index][number]) {
            if (control instanceof Key && hasRoom()) {
                add(DeviceEvent.Type.REPEAT, index, number);
            }
        } else if (hasRoom()) {
            down[index][number] = true;
            add(DeviceEvent.Type.PRESS, index, number).silent = silent;
            if (control instanceof MouseButton) {
                int button = number - Controls.FIRST_MOUSE_BUTTON;
                downX[button] = pointerX;
                downY[button] = pointerY;
                strayed[button] = false;
            }
        }
    }

    /** Repeats a key that is down: a {@link KeyTyped}, and no edge. If it is up, nothing happens. */
    public void repeat(Key key) {
        if (down[indexOf(sourceOf(key), key)][physical(key)]) {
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
        int number = physical(control);
        if (down[index][number]) {
            down[index][number] = false;
            add(DeviceEvent.Type.RELEASE, index, number).strayed =
                    control instanceof MouseButton && strayed[number - Controls.FIRST_MOUSE_BUTTON];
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
        axis(InputSource.ALL.get(InputSource.FIRST_GAMEPAD), axis, value);
    }

    /** Sets an axis of a gamepad that is plugged in. The value is cut to -1 to 1, or for a trigger to 0 to 1. */
    public void axis(InputSource pad, PadAxis axis, float value) {
        int index = requirePlugged(pad, indexOf(pad, PadButton.A));
        requireFinite(value, "the axis's value");
        int control = Controls.number(axis);
        int first = 2 * (control - Controls.LEFT_STICK);
        int at = first + (Controls.isY(axis) ? 1 : 0);
        float cut = Math.max(control >= Controls.LEFT_TRIGGER ? 0 : -1, Math.min(1, value));
        if (cut != axes[index][at] && (cut == 0 || hasRoom())) {
            axes[index][at] = cut;
            DeviceEvent event = waiting.peekLast();
            // A stick's x and then its y are one movement. Apart, a quick turn would pass through the middle.
            if (event == null
                    || !(event.onlyX && Controls.isY(axis))
                    || event.source != index
                    || event.control != control
                    || event.silent != silent) {
                event = add(DeviceEvent.Type.AXIS, index, control);
            }
            event.onlyX = !Controls.isY(axis);
            event.x = axes[index][first];
            event.y = axes[index][first + 1];
            event.silent = silent;
        }
    }

    /**
     * Feeds what a device has been holding while nobody listened, such as a pad that has just been plugged in. Axes
     * follow these presses and axis values, but they press no button.
     */
    public void alreadyHeld(Runnable presses) {
        Input.requireSerial(extensions, "feed");
        boolean before = silent;
        silent = true;
        try {
            presses.run();
        } finally {
            silent = before;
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

    /** Tells that the pointer has left the window. It is over nothing until it moves again. */
    public void leave() {
        Input.requireSerial(extensions, "feed");
        if (hasRoom()) {
            add(DeviceEvent.Type.LEAVE, InputSource.MOUSE, Controls.MOTION);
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
        if (hasRoom()) {
            DeviceEvent event = add(DeviceEvent.Type.SCROLL, InputSource.MOUSE, Controls.WHEEL);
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
        if (hasRoom()) {
            add(DeviceEvent.Type.TEXT, InputSource.KEYBOARD, 0).codePoint = codePoint;
        }
    }

    /** Plugs a gamepad, at rest, into the lowest free slot and returns that; null if there is none, or in a flood. */
    public @Nullable InputSource plug() {
        Input.requireSerial(extensions, "feed");
        for (int index = InputSource.FIRST_GAMEPAD; index < sources; index++) {
            if (!plugged[index]) {
                if (!hasRoom()) {
                    return null;
                }
                plugged[index] = true;
                add(DeviceEvent.Type.PLUG, index, 0);
                return InputSource.ALL.get(index);
            }
        }
        return null;
    }

    /** Takes a gamepad out, which releases all that it holds. If the slot is empty, nothing happens. */
    public void unplug(InputSource pad) {
        int index = indexOf(pad, PadButton.A);
        if (plugged[index]) {
            plugged[index] = false;
            letGo(index);
            add(DeviceEvent.Type.UNPLUG, index, 0);
        }
    }

    /** Tells whether the window has the focus. Losing it releases every control of every device. */
    public void focus(boolean focused) {
        Input.requireSerial(extensions, "feed");
        hasFocus = focused;
        boolean held = false;
        for (int index = 0; !focused && index < sources; index++) {
            held |= letGo(index);
        }
        if (held) {
            add(DeviceEvent.Type.FOCUS_LOST, 0, 0);
        }
    }

    /** What {@link #focus} was last told; true at first. */
    public boolean hasFocus() {
        return hasFocus;
    }

    /** How many events have been lost because 4,096 were already waiting. */
    public long dropped() {
        return dropped;
    }

    /** Hands over the events that wait now. If the handler throws, the later ones go on waiting. */
    void drain(Consumer<DeviceEvent> handler) {
        for (int left = waiting.size(); left > 0; left--) {
            DeviceEvent event = waiting.remove();
            handler.accept(event);
            spare.add(event);
        }
    }

    private void move(float x, float y, boolean motion) {
        Input.requireSerial(extensions, "feed");
        requireFinite(x, "the pointer's x");
        requireFinite(y, "the pointer's y");
        DeviceEvent event = waiting.peekLast();
        if (event == null || event.type != DeviceEvent.Type.MOVE) {
            if (!hasRoom()) {
                return;
            }
            event = add(DeviceEvent.Type.MOVE, InputSource.MOUSE, Controls.MOTION);
        }
        event.x = x;
        event.y = y;
        event.deltaX += motion ? x - pointerX : 0;
        event.deltaY += motion ? y - pointerY : 0;
        // Moves in a row merge, so only the feed can see a pointer go away and come back.
        for (int button = 0; button < MOUSE_BUTTONS; button++) {
            downX[button] += motion ? 0 : x - pointerX;
            downY[button] += motion ? 0 : y - pointerY;
            strayed[button] |= Vector2f.distance(x, y, downX[button], downY[button]) > TAP_SLACK;
        }
        pointerX = x;
        pointerY = y;
        located = true;
    }

    /** Tells whether the source held anything. */
    private boolean letGo(int index) {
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

    private boolean hasRoom() {
        dropped += waiting.size() < CAPACITY ? 0 : 1;
        return waiting.size() < CAPACITY;
    }

    private DeviceEvent add(DeviceEvent.Type type, int source, int control) {
        DeviceEvent event = (spare.isEmpty() ? new DeviceEvent() : spare.remove()).reset(type, source, control);
        waiting.add(event);
        return event;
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
        return Sources.indexOf(source, sources);
    }

    private int requirePlugged(InputSource source, int index) {
        if (index >= InputSource.FIRST_GAMEPAD && !plugged[index]) {
            throw new IllegalStateException(source + " is not plugged in; call plug() first");
        }
        return index;
    }

    private static int physical(Control control) {
        return Controls.physical(Controls.number(control))[0];
    }

    private static InputSource sourceOf(Control control) {
        Objects.requireNonNull(control, "the control is null");
        return InputSource.ALL.get(
                control instanceof Key
                        ? InputSource.KEYBOARD
                        : control instanceof MouseButton ? InputSource.MOUSE : InputSource.FIRST_GAMEPAD);
    }

    private static void requireFinite(float value, String what) {
        if (!(Math.abs(value) <= FARTHEST)) {
            throw new IllegalArgumentException(what + " is " + value + ", but must be finite and within a billion");
        }
    }
}
