package dev.phalanx.render.gl.window;

import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/** An OpenGL 3.3 core context. A thread may own several, and take turns with them. */
public abstract class GlContext implements AutoCloseable {
    private static final ThreadLocal<@Nullable GlContext> CURRENT = new ThreadLocal<>();

    private @Nullable GLCapabilities capabilities;

    GlContext() {}

    public final void makeCurrent() {
        if (CURRENT.get() == this) {
            return;
        }
        // GLX and EGL each refuse a thread on which the other has a context.
        releaseCurrent();
        bind();
        CURRENT.set(this);
        if (capabilities == null) {
            capabilities = GL.createCapabilities();
        } else {
            GL.setCapabilities(capabilities);
        }
    }

    @Override
    public final void close() {
        if (CURRENT.get() == this) {
            releaseCurrent();
        }
        destroy();
    }

    /** The GLFW handle of the window whose context this library has made current on this thread, or 0. */
    public static long currentWindow() {
        return CURRENT.get() instanceof GlfwWindow window ? window.handle() : 0;
    }

    static void releaseCurrent() {
        GlContext current = CURRENT.get();
        if (current != null) {
            CURRENT.remove();
            current.unbind();
            if (current.capabilities != null) {
                GL.setCapabilities(null);
            }
        }
    }

    abstract void bind();

    abstract void unbind();

    abstract void destroy();
}
