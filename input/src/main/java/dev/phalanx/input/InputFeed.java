package dev.phalanx.input;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Where all events enter, from a window, a test or a bot. They count from the next frame or step on. */
public final class InputFeed {
    static final int CAPACITY = 4096;

    private final IntArrayList events = new IntArrayList();
    private final boolean[] down = new boolean[Events.CONTROLS];
    private final Motion motion = new Motion();
    private boolean located;
    private long dropped;

    InputFeed() {}

    /** Puts a control down. If it is down already, as when a key repeats, nothing happens. */
    public void press(Control control) {
        int number = Events.number(control);
        if (down[number]) {
            return;
        }
        if (events.size() >= CAPACITY) {
            dropped++;
        } else {
            down[number] = true;
            events.add(Events.of(number, true));
        }
    }

    /** Lets a control go. The release of a held control is never dropped. */
    public void release(Control control) {
        release(Events.number(control));
    }

    /** Presses and releases a control. */
    public void tap(Control control) {
        press(control);
        release(control);
    }

    /** Moves the pointer, in window units from the top left. Its first position is no motion. */
    public void moveTo(float x, float y) {
        requireFinite(x, "the pointer's x");
        requireFinite(y, "the pointer's y");
        if (located) {
            motion.deltaX += x - motion.x;
            motion.deltaY += y - motion.y;
        }
        located = true;
        motion.x = x;
        motion.y = y;
    }

    /** Turns the wheel; positive is away from the player. */
    public void scroll(float notches) {
        requireFinite(notches, "the wheel's turn");
        motion.wheel += notches;
    }

    /** Tells whether the window has the focus. Losing it releases every control. */
    public void focus(boolean focused) {
        for (int number = 0; !focused && number < down.length; number++) {
            release(number);
        }
    }

    /** How many presses were lost because 4,096 events were already waiting. */
    public long dropped() {
        return dropped;
    }

    void drainInto(InputState frame, InputState step, boolean paused) {
        for (int i = 0; i < events.size(); i++) {
            int event = events.getInt(i);
            frame.offer(event);
            step.offer(paused && Events.isDown(event) ? event | Events.SILENT : event);
        }
        events.clear();
        frame.offer(motion);
        if (paused) {
            motion.clearSums();
        }
        step.offer(motion);
        motion.clearSums();
    }

    private void release(int number) {
        if (down[number]) {
            down[number] = false;
            events.add(Events.of(number, false));
        }
    }

    private static void requireFinite(float value, String what) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(what + " is " + value + ", but must be finite");
        }
    }
}
