package dev.phalanx.input.glfw;

import dev.phalanx.input.InputFeed;
import dev.phalanx.input.InputSource;
import dev.phalanx.input.PadAxis;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Turns the polled states of GLFW's joysticks into events. It makes no GLFW call itself. */
final class Gamepads {
    private final InputFeed feed;
    private final Joysticks joysticks;
    private final @Nullable Pad[] pads = new Pad[GLFW.GLFW_JOYSTICK_LAST + 1];
    private final boolean[] buttons = new boolean[GlfwCodes.PAD_BUTTONS.size()];
    private final float[] axes = new float[GlfwCodes.PAD_AXES.size()];
    private boolean focused = true;

    /** What GLFW knows of a joystick, by its id. */
    interface Joysticks {
        /** Whether it is there, and has a mapping to a gamepad. */
        boolean isGamepad(int id);

        /** Fills in its buttons and axes by GLFW's indexes, and returns whether that worked. */
        boolean read(int id, boolean[] buttons, float[] axes);
    }

    private static final class Pad {
        final InputSource source;

        /** By axis: whether it has ever read other than 0, which is all that GLFW reports for one that a pad lacks. */
        final boolean[] exists = new boolean[GlfwCodes.PAD_AXES.size()];

        /** Whether the last poll was passed on. If not, what is held now was not pressed just now. */
        boolean followed;

        Pad(InputSource source) {
            this.source = source;
        }
    }

    Gamepads(InputFeed feed, Joysticks joysticks) {
        this.feed = feed;
        this.joysticks = joysticks;
    }

    /** Pads answer whichever window has the focus, so without it they are not read. */
    void setFocused(boolean now) {
        focused = now;
        for (Pad pad : pads) {
            if (pad != null && !now) {
                pad.followed = false;
            }
        }
    }

    void poll() {
        // First those that have gone, so that a newcomer can have their slot.
        for (int id = 0; id < pads.length; id++) {
            if (pads[id] != null && !joysticks.isGamepad(id)) {
                unplug(id);
            }
        }
        for (int id = 0; id < pads.length; id++) {
            if (pads[id] == null && joysticks.isGamepad(id)) {
                InputSource slot = feed.plug();
                pads[id] = slot == null ? null : new Pad(slot);
            }
            Pad pad = pads[id];
            if (pad != null && focused) {
                read(id, pad);
            }
        }
    }

    void unplugAll() {
        for (int id = 0; id < pads.length; id++) {
            unplug(id);
        }
    }

    private void unplug(int id) {
        Pad pad = pads[id];
        if (pad != null) {
            pads[id] = null;
            feed.unplug(pad.source);
        }
    }

    private void read(int id, Pad pad) {
        boolean worked = joysticks.read(id, buttons, axes);
        if (worked && !pad.followed) {
            feed.alreadyHeld(() -> pass(pad, true));
        } else {
            pass(pad, worked);
        }
        pad.followed = worked;
    }

    /** The feed ignores what has not changed. A failed poll leaves zeroes, which for a trigger would be half way. */
    private void pass(Pad pad, boolean worked) {
        for (int i = 0; i < buttons.length; i++) {
            if (worked && buttons[i]) {
                feed.press(pad.source, GlfwCodes.PAD_BUTTONS.get(i));
            } else {
                feed.release(pad.source, GlfwCodes.PAD_BUTTONS.get(i));
            }
        }
        for (int i = 0; i < axes.length; i++) {
            PadAxis axis = GlfwCodes.PAD_AXES.get(i);
            boolean sound = worked && Float.isFinite(axes[i]);
            pad.exists[i] |= sound && axes[i] != 0;
            float value = Math.max(-1, Math.min(1, axes[i]));
            boolean trigger = axis == PadAxis.LEFT_TRIGGER || axis == PadAxis.RIGHT_TRIGGER;
            feed.axis(pad.source, axis, !sound || !pad.exists[i] ? 0 : trigger ? (value + 1) / 2 : value);
        }
    }
}
