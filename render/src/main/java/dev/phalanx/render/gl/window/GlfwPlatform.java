package dev.phalanx.render.gl.window;

import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A window system that GLFW can start on. */
public enum GlfwPlatform {
    WINDOWS(GLFW.GLFW_PLATFORM_WIN32),
    MACOS(GLFW.GLFW_PLATFORM_COCOA),
    WAYLAND(GLFW.GLFW_PLATFORM_WAYLAND),
    X11(GLFW.GLFW_PLATFORM_X11);

    private final int token;

    GlfwPlatform(int token) {
        this.token = token;
    }

    /**
     * Starts GLFW unless it runs already, and gives null or the reason why it cannot. It stays started, since the game
     * may use it too.
     *
     * @throws IllegalStateException from LWJGL, if macOS says that this is not the first thread of the process
     */
    public @Nullable String start() {
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, token);
        return GLFW.glfwInit() ? null : lastError();
    }

    boolean isInUse() {
        return GLFW.glfwGetPlatform() == token;
    }

    /** Whether a window unit is a pixel. On the others it is a point, which grows with the desktop's scale. */
    static boolean countsInPixels() {
        return WINDOWS.isInUse() || X11.isInUse();
    }

    static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return "GLFW says: " + MemoryUtil.memUTF8Safe(description.get(0));
        }
    }
}
