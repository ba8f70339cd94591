package dev.phalanx.render.gl.window;

import org.lwjgl.glfw.GLFW;

/** The cursors that the desktop draws in its own style. */
public enum SystemCursor {
    ARROW(GLFW.GLFW_ARROW_CURSOR),
    TEXT(GLFW.GLFW_IBEAM_CURSOR),
    HAND(GLFW.GLFW_POINTING_HAND_CURSOR),
    CROSSHAIR(GLFW.GLFW_CROSSHAIR_CURSOR),
    RESIZE_X(GLFW.GLFW_RESIZE_EW_CURSOR),
    RESIZE_Y(GLFW.GLFW_RESIZE_NS_CURSOR),
    MOVE(GLFW.GLFW_RESIZE_ALL_CURSOR);

    final int token;

    SystemCursor(int token) {
        this.token = token;
    }
}
