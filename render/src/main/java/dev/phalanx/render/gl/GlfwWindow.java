package dev.phalanx.render.gl;

import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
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

    /** Opens a window, hidden until {@link #show}. */
    public static GlfwWindow open(String title, int width, int height, boolean resizable) {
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
        long handle = GLFW.glfwCreateWindow(width, height, title, 0, 0);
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
        GLFW.glfwSetWindowSize(handle, newWidth, newHeight);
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

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            GLFW.glfwGetError(description);
            return "GLFW says: " + MemoryUtil.memUTF8Safe(description.get(0));
        }
    }
}
