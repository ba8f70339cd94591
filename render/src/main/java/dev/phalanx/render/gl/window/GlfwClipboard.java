package dev.phalanx.render.gl.window;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeWayland;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * The desktop's clipboard. The JDK converts the text, since LWJGL's own conversions take it to be well formed and to
 * fit a stack of 64 KiB.
 */
public final class GlfwClipboard {
    private GlfwClipboard() {}

    public static String read() {
        ByteBuffer bytes = MemoryUtil.memByteBufferNT1Safe(GLFW.nglfwGetClipboardString(0));
        return bytes == null ? "" : StandardCharsets.UTF_8.decode(bytes).toString();
    }

    public static void write(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        ByteBuffer terminated = MemoryUtil.memCalloc(encoded.length + 1);
        try {
            GLFW.glfwSetClipboardString(0, terminated.put(0, encoded));
        } finally {
            MemoryUtil.memFree(terminated);
        }
        if (GlfwPlatform.WAYLAND.isInUse()) {
            awaitCompositor();
        }
    }

    /** Until Wayland has answered, GLFW would go on reading the earlier text. It has no call that waits for this. */
    private static void awaitCompositor() {
        try (SharedLibrary client = APIUtil.apiCreateLibrary("libwayland-client.so.0")) {
            JNI.invokePI(GLFWNativeWayland.glfwGetWaylandDisplay(), client.getFunctionAddress("wl_display_roundtrip"));
        }
    }
}
