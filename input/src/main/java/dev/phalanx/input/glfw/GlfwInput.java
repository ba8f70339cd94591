package dev.phalanx.input.glfw;

import dev.phalanx.input.Control;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputFeed;
import dev.phalanx.input.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWCursorEnterCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.glfw.GLFWScrollCallback;
import org.lwjgl.glfw.GLFWWindowFocusCallback;
import org.lwjgl.system.Callback;

/**
 * Passes a window's keyboard and mouse events, and the gamepads, to an {@link Input}. Callbacks that the window had
 * before still run, and {@link #close} puts them back, unless another has been set since. Like all of GLFW, it is for
 * the main thread.
 */
public final class GlfwInput implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final InputFeed feed;
    private final long window;
    private final Gamepads gamepads;
    private final List<Runnable> undoings = new ArrayList<>();
    private final @Nullable GLFWKeyCallback earlierKey;
    private final @Nullable GLFWCharCallback earlierText;
    private final @Nullable GLFWMouseButtonCallback earlierButton;
    private final @Nullable GLFWCursorPosCallback earlierCursor;
    private final @Nullable GLFWCursorEnterCallback earlierEnter;
    private final @Nullable GLFWScrollCallback earlierScroll;
    private final @Nullable GLFWWindowFocusCallback earlierFocus;

    /** What is asked for counts from the next poll, since the feed may not be touched from parallel work. */
    private @Nullable CursorMode nextMode;

    /** The next position is where the cursor has come in or been put, and no motion. */
    private boolean jumping;

    private boolean closed;

    private interface Setter<C> {
        @Nullable
        C set(long window, @Nullable C callback);
    }

    private GlfwInput(InputFeed feed, long window) {
        this.feed = feed;
        this.window = window;
        gamepads = new Gamepads(feed, new GlfwJoysticks());
        gamepads.setFocused(GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_FOCUSED) == GLFW.GLFW_TRUE);
        earlierKey = chain(GLFWKeyCallback.create(this::onKey), GLFW::glfwSetKeyCallback);
        earlierText = chain(GLFWCharCallback.create(this::onText), GLFW::glfwSetCharCallback);
        earlierButton = chain(GLFWMouseButtonCallback.create(this::onButton), GLFW::glfwSetMouseButtonCallback);
        earlierCursor = chain(GLFWCursorPosCallback.create(this::onCursor), GLFW::glfwSetCursorPosCallback);
        earlierEnter = chain(GLFWCursorEnterCallback.create(this::onEnter), GLFW::glfwSetCursorEnterCallback);
        earlierScroll = chain(GLFWScrollCallback.create(this::onScroll), GLFW::glfwSetScrollCallback);
        earlierFocus = chain(GLFWWindowFocusCallback.create(this::onFocus), GLFW::glfwSetWindowFocusCallback);
        locateCursor();
        if (GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_HOVERED) == GLFW.GLFW_FALSE) {
            feed.leave();
        }
    }

    /** Starts listening to a window. */
    public static GlfwInput attach(Input input, long window) {
        if (window == 0) {
            throw new IllegalArgumentException("the GLFW window handle is 0");
        }
        return new GlfwInput(input.feed(), window);
    }

    /**
     * Takes in the events that have arrived, and reads the gamepads. Call it once a frame, before the world's update.
     * Pads can only be polled, so a tap between two calls is not seen.
     */
    public void poll() {
        requireUsable();
        GLFW.glfwPollEvents();
        if (nextMode != null) {
            switchCursor(nextMode);
            nextMode = null;
        }
        gamepads.poll();
    }

    /** Shows, hides or locks the cursor, from the next {@link #poll} on. The switch is no motion. */
    public void setCursorMode(CursorMode mode) {
        requireUsable();
        nextMode = Objects.requireNonNull(mode, "the mode is null");
    }

    /** What the player's keyboard has on the key in this position: "Z" for {@link Key#W} on a French one. */
    public String label(Key key) {
        requireUsable();
        return GlfwCodes.label(key, token -> GLFW.glfwGetKeyScancode(token) < 0 ? null : GLFW.glfwGetKeyName(token, 0));
    }

    /** Stops listening, releases all controls and unplugs the pads. It must come before the window is destroyed. */
    @Override
    public void close() {
        if (!closed) {
            requireUsable();
            closed = true;
            undoings.forEach(Runnable::run);
            feed.focus(false);
            gamepads.unplugAll();
        }
    }

    private void switchCursor(CursorMode mode) {
        jumping = true;
        GLFW.glfwSetInputMode(
                window,
                GLFW.GLFW_CURSOR,
                switch (mode) {
                    case NORMAL -> GLFW.GLFW_CURSOR_NORMAL;
                    case HIDDEN -> GLFW.GLFW_CURSOR_HIDDEN;
                    case LOCKED -> GLFW.GLFW_CURSOR_DISABLED;
                });
        // Leaving the lock puts the cursor back where it was last seen.
        locateCursor();
    }

    private void locateCursor() {
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        feed.warpTo((float) x[0], (float) y[0]);
        jumping = false;
    }

    private void onKey(long source, int token, int scancode, int action, int modifiers) {
        Key key = closed ? null : GlfwCodes.key(token);
        if (key != null && action == GLFW.GLFW_REPEAT) {
            feed.repeat(key);
        } else {
            pass(key, action);
        }
        if (earlierKey != null) {
            earlierKey.invoke(source, token, scancode, action, modifiers);
        }
    }

    private void onText(long source, int codePoint) {
        if (!closed && Character.isValidCodePoint(codePoint)) {
            feed.type(codePoint);
        }
        if (earlierText != null) {
            earlierText.invoke(source, codePoint);
        }
    }

    private void onButton(long source, int token, int action, int modifiers) {
        pass(closed ? null : GlfwCodes.button(token), action);
        if (earlierButton != null) {
            earlierButton.invoke(source, token, action, modifiers);
        }
    }

    private void onCursor(long source, double x, double y) {
        if (!closed && jumping) {
            feed.warpTo((float) x, (float) y);
        } else if (!closed) {
            feed.moveTo((float) x, (float) y);
        }
        jumping = false;
        if (earlierCursor != null) {
            earlierCursor.invoke(source, x, y);
        }
    }

    private void onEnter(long source, boolean entered) {
        if (!closed && GLFW.glfwGetInputMode(window, GLFW.GLFW_CURSOR) != GLFW.GLFW_CURSOR_DISABLED) {
            // The way from where it left to where it comes in is no motion.
            jumping = entered;
            if (!entered) {
                feed.leave();
            }
        }
        if (earlierEnter != null) {
            earlierEnter.invoke(source, entered);
        }
    }

    private void onScroll(long source, double x, double y) {
        if (!closed) {
            feed.scroll((float) x, (float) y);
        }
        if (earlierScroll != null) {
            earlierScroll.invoke(source, x, y);
        }
    }

    // GLFW calls this before it makes up releases for what is held, so those find nothing down and are not taps.
    private void onFocus(long source, boolean focused) {
        if (!closed) {
            feed.focus(focused);
            gamepads.setFocused(focused);
        }
        if (earlierFocus != null) {
            earlierFocus.invoke(source, focused);
        }
    }

    private void pass(@Nullable Control control, int action) {
        if (control != null && action == GLFW.GLFW_PRESS) {
            feed.press(control);
        } else if (control != null && action == GLFW.GLFW_RELEASE) {
            feed.release(control);
        }
    }

    private void requireUsable() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("GLFW is for the thread \"" + owner.getName() + "\", but was called from \""
                    + Thread.currentThread().getName() + "\"");
        }
        if (closed) {
            throw new IllegalStateException("this GlfwInput is closed");
        }
    }

    /** Installs a callback until {@link #close}, and returns the one before it. */
    private <C extends Callback> @Nullable C chain(C own, Setter<C> setter) {
        C earlier = setter.set(window, own);
        undoings.add(() -> {
            C present = setter.set(window, earlier);
            if (present != null && present.address() == own.address()) {
                own.free();
            } else {
                // Someone else's, which may go on calling ours.
                setter.set(window, present);
            }
        });
        return earlier;
    }
}
