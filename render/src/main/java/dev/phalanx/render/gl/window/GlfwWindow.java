package dev.phalanx.render.gl.window;

import org.lwjgl.glfw.GLFW;

/** A window and its context. */
public final class GlfwWindow extends GlContext {
    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];
    private boolean focused;
    private boolean iconified;

    private GlfwWindow(long handle) {
        this.handle = handle;
        measure();
    }

    /** Opens a window, hidden until {@link #show}. GLFW must have been started. */
    public static GlfwWindow open(String title, int width, int height, boolean resizable, boolean transparent) {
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
        // With this, Windows keeps the apparent size of a window that is dragged to a monitor of another scale.
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        long handle = GLFW.glfwCreateWindow(width, height, title, 0, 0);
        if (handle == 0) {
            throw new IllegalStateException(GlfwPlatform.lastError());
        }
        return new GlfwWindow(handle);
    }

    public long handle() {
        return handle;
    }

    public void show() {
        GLFW.glfwShowWindow(handle);
    }

    public void setVsync(boolean on) {
        makeCurrent();
        GLFW.glfwSwapInterval(on ? 1 : 0);
    }

    /** Takes the present sizes and state. It asks, since a game may have replaced any callback. */
    public void measure() {
        GLFW.glfwGetWindowSize(handle, width, height);
        GLFW.glfwGetFramebufferSize(handle, pixelWidth, pixelHeight);
        focused = GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_FOCUSED) == GLFW.GLFW_TRUE;
        iconified = GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE;
    }

    public boolean isFocused() {
        return focused;
    }

    public boolean isMinimised() {
        return iconified || pixelWidth() == 0 || pixelHeight() == 0;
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
}
