package dev.phalanx.render.gl;

import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A window and its context. */
public final class GlfwWindow extends GlContext {
    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];

    private GlfwWindow(long handle) {
        this.handle = handle;
        measure();
    }

    /** Starts GLFW, and gives null or the reason why there is no display. It stays started: the game may use it too. */
    public static @Nullable String start() {
        // Left to itself, GLFW tries Wayland first, whose library then prints an error.
        if (System.getenv("WAYLAND_DISPLAY") == null && GLFW.glfwPlatformSupported(GLFW.GLFW_PLATFORM_X11)) {
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        return GLFW.glfwInit() ? null : lastError();
    }

    /** Opens a window, hidden until {@link #show} unless it is full screen. With no monitor it cannot be that. */
    public static GlfwWindow open(
            String title, int width, int height, boolean resizable, boolean fullscreen, boolean transparent) {
        releaseCurrent();
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
        GLFW.glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_RESIZABLE, resizable ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_TRANSPARENT_FRAMEBUFFER, transparent ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
        // Where window units are pixels, a dense monitor would otherwise get a tiny window.
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        long monitor = fullscreen ? GLFW.glfwGetPrimaryMonitor() : 0;
        GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
        long handle = mode == null ? GLFW.glfwCreateWindow(width, height, title, 0, 0) : cover(monitor, mode, title);
        if (handle == 0) {
            throw new IllegalStateException(lastError());
        }
        return new GlfwWindow(handle);
    }

    /** Whether this is macOS, where GLFW needs the process's first thread, and this is another. */
    public static boolean isOffFirstThread() {
        if (!System.getProperty("os.name", "").startsWith("Mac")
                || "glfw_async".equals(Configuration.GLFW_LIBRARY_NAME.get())) {
            return false;
        }
        boolean flagGiven = System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid())
                != null;
        return !flagGiven || !Thread.currentThread().getName().equals("main");
    }

    public long handle() {
        return handle;
    }

    /** Shows the window; its context must be current. */
    public void show(boolean vsync) {
        GLFW.glfwSwapInterval(vsync ? 1 : 0);
        GLFW.glfwShowWindow(handle);
    }

    /** Takes the present sizes. */
    public void measure() {
        GLFW.glfwGetWindowSize(handle, width, height);
        GLFW.glfwGetFramebufferSize(handle, pixelWidth, pixelHeight);
    }

    public int width() {
        return width[0];
    }

    public int height() {
        return height[0];
    }

    public int pixelWidth() {
        return pixelWidth[0];
    }

    public int pixelHeight() {
        return pixelHeight[0];
    }

    public void resize(int newWidth, int newHeight) {
        // In full screen it would change the monitor's mode.
        if (GLFW.glfwGetWindowMonitor(handle) == 0) {
            GLFW.glfwSetWindowSize(handle, newWidth, newHeight);
        }
    }

    public void setTitle(String title) {
        GLFW.glfwSetWindowTitle(handle, title);
    }

    public void swap() {
        GLFW.glfwSwapBuffers(handle);
    }

    public boolean isCloseRequested() {
        return GLFW.glfwWindowShouldClose(handle);
    }

    @Override
    void bind() {
        GLFW.glfwMakeContextCurrent(handle);
    }

    @Override
    void unbind() {
        GLFW.glfwMakeContextCurrent(0);
    }

    @Override
    void destroy() {
        GLFW.glfwDestroyWindow(handle);
    }

    /** Asking for the monitor's present mode keeps it from switching. */
    private static long cover(long monitor, GLFWVidMode mode, String title) {
        GLFW.glfwWindowHint(GLFW.GLFW_RED_BITS, mode.redBits());
        GLFW.glfwWindowHint(GLFW.GLFW_GREEN_BITS, mode.greenBits());
        GLFW.glfwWindowHint(GLFW.GLFW_BLUE_BITS, mode.blueBits());
        GLFW.glfwWindowHint(GLFW.GLFW_REFRESH_RATE, mode.refreshRate());
        return GLFW.glfwCreateWindow(mode.width(), mode.height(), title, monitor, 0);
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return "GLFW says: " + MemoryUtil.memUTF8Safe(description.get(0));
        }
    }
}
