package dev.phalanx.input.glfw;

import dev.phalanx.input.Control;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputFeed;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.glfw.GLFWScrollCallback;
import org.lwjgl.glfw.GLFWWindowFocusCallback;
import org.lwjgl.system.Callback;

/**
 * Passes a window's keyboard and mouse events to an {@link Input}. Callbacks that the window had before still run, and
 * {@link #close} puts them back. Like all of GLFW, it is for the main thread.
 */
public final class GlfwInput implements AutoCloseable {
    private final InputFeed feed;
    private final long window;
    private final @Nullable GLFWKeyCallback earlierKey;
    private final @Nullable GLFWMouseButtonCallback earlierButton;
    private final @Nullable GLFWCursorPosCallback earlierCursor;
    private final @Nullable GLFWScrollCallback earlierScroll;
    private final @Nullable GLFWWindowFocusCallback earlierFocus;
    private boolean closed;

    private GlfwInput(InputFeed feed, long window) {
        this.feed = feed;
        this.window = window;
        earlierKey = GLFW.glfwSetKeyCallback(window, this::onKey);
        earlierButton = GLFW.glfwSetMouseButtonCallback(window, this::onButton);
        earlierCursor = GLFW.glfwSetCursorPosCallback(window, this::onCursor);
        earlierScroll = GLFW.glfwSetScrollCallback(window, this::onScroll);
        earlierFocus = GLFW.glfwSetWindowFocusCallback(window, this::onFocus);

        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        feed.moveTo((float) x[0], (float) y[0]);
    }

    /** Starts listening to a window. */
    public static GlfwInput attach(Input input, long window) {
        if (window == 0) {
            throw new IllegalArgumentException("the GLFW window handle is 0");
        }
        return new GlfwInput(input.feed(), window);
    }

    /** Takes in the events that have arrived. Call it once a frame, before the world's update. */
    public void poll() {
        if (closed) {
            throw new IllegalStateException("this GlfwInput is closed");
        }
        GLFW.glfwPollEvents();
    }

    /** Stops listening and releases all controls. It must come before the window is destroyed. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            free(GLFW.glfwSetKeyCallback(window, earlierKey));
            free(GLFW.glfwSetMouseButtonCallback(window, earlierButton));
            free(GLFW.glfwSetCursorPosCallback(window, earlierCursor));
            free(GLFW.glfwSetScrollCallback(window, earlierScroll));
            free(GLFW.glfwSetWindowFocusCallback(window, earlierFocus));
            feed.focus(false);
        }
    }

    private void onKey(long source, int token, int scancode, int action, int modifiers) {
        pass(GlfwCodes.key(token), action);
        if (earlierKey != null) {
            earlierKey.invoke(source, token, scancode, action, modifiers);
        }
    }

    private void onButton(long source, int token, int action, int modifiers) {
        pass(GlfwCodes.button(token), action);
        if (earlierButton != null) {
            earlierButton.invoke(source, token, action, modifiers);
        }
    }

    private void onCursor(long source, double x, double y) {
        feed.moveTo((float) x, (float) y);
        if (earlierCursor != null) {
            earlierCursor.invoke(source, x, y);
        }
    }

    private void onScroll(long source, double x, double y) {
        feed.scroll((float) y);
        if (earlierScroll != null) {
            earlierScroll.invoke(source, x, y);
        }
    }

    private void onFocus(long source, boolean focused) {
        feed.focus(focused);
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

    private static void free(@Nullable Callback callback) {
        if (callback != null) {
            callback.free();
        }
    }
}
