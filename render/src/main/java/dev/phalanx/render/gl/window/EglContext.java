package dev.phalanx.render.gl.window;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context that needs no display. It has no surface, so it can draw only into a framebuffer object. */
public final class EglContext extends GlContext {
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MOST_DEVICES = 8;

    private final long display;
    private final long context;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
    }

    /** Tries each GPU that EGL lists, then Mesa's surfaceless platform. */
    public static EglContext open() {
        long getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        if (getDisplay == 0) {
            throw new IllegalStateException("EGL has no driver with a platform that needs no display");
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MOST_DEVICES);
            IntBuffer count = stack.callocInt(1);
            if (EGL.getCapabilities().eglQueryDevicesEXT != 0) {
                EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
            }
            for (int i = 0; i <= count.get(0); i++) {
                // LWJGL's own binding refuses the null display that the surfaceless platform takes.
                long display = i < count.get(0)
                        ? JNI.callPPP(EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(i), 0L, getDisplay)
                        : JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay);
                long context = display == 0 ? 0 : createContext(display, stack);
                if (context != 0) {
                    return new EglContext(display, context);
                }
            }
        }
        throw new IllegalStateException(
                "EGL has no driver for OpenGL 3.3 core (error 0x" + Integer.toHexString(EGL10.eglGetError()) + ")");
    }

    private static long createContext(long display, MemoryStack stack) {
        if (!EGL10.eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1))
                || !EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)) {
            return 0;
        }
        IntBuffer attributes = stack.ints(
                EGL15.EGL_CONTEXT_MAJOR_VERSION,
                3,
                EGL15.EGL_CONTEXT_MINOR_VERSION,
                3,
                EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                EGL10.EGL_NONE);
        return JNI.callPPPPP(
                display, 0L, 0L, MemoryUtil.memAddress(attributes), EGL.getCapabilities().eglCreateContext);
    }

    @Override
    void bind() {
        if (!EGL10.eglMakeCurrent(display, 0, 0, context)) {
            throw new IllegalStateException(
                    "EGL cannot make its context current (error 0x" + Integer.toHexString(EGL10.eglGetError()) + ")");
        }
    }

    @Override
    void unbind() {
        EGL10.eglMakeCurrent(display, 0, 0, 0);
    }

    // The display stays initialised: the whole process shares it.
    @Override
    void destroy() {
        EGL10.eglDestroyContext(display, context);
    }
}
