package dev.phalanx.render.gl.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** A monitor in its present mode. It must not be kept past a poll, since unplugging it frees the handle. */
public record GlfwMonitor(long handle, int index, String name, int width, int height, int refreshRate) {
    /** The main monitor comes first. There may be none. */
    public static List<GlfwMonitor> connected() {
        List<GlfwMonitor> monitors = new ArrayList<>();
        PointerBuffer handles = GLFW.glfwGetMonitors();
        for (int i = 0; handles != null && i < handles.remaining(); i++) {
            long handle = handles.get(i);
            GLFWVidMode mode = GLFW.glfwGetVideoMode(handle);
            if (mode != null) {
                String name = Objects.requireNonNullElse(GLFW.glfwGetMonitorName(handle), "");
                monitors.add(new GlfwMonitor(
                        handle, monitors.size(), name, mode.width(), mode.height(), mode.refreshRate()));
            }
        }
        return monitors;
    }

    DesktopArea area() {
        int[] x = new int[1];
        int[] y = new int[1];
        GLFW.glfwGetMonitorPos(handle, x, y);
        return new DesktopArea(x[0], y[0], width, height);
    }

    /** What task bars and menu bars leave free. */
    DesktopArea workArea() {
        if (GlfwPlatform.WAYLAND.isInUse()) {
            // Wayland tells only the mode, in pixels.
            return new DesktopArea(0, 0, Math.round(width / scale()), Math.round(height / scale()));
        }
        int[] x = new int[1];
        int[] y = new int[1];
        int[] across = new int[1];
        int[] down = new int[1];
        GLFW.glfwGetMonitorWorkarea(handle, x, y, across, down);
        // X11 has one work area for all monitors, which may miss this one.
        return across[0] > 0 && down[0] > 0 ? new DesktopArea(x[0], y[0], across[0], down[0]) : area();
    }

    /** The desktop's scale, such as 1.5. */
    float scale() {
        float[] scale = new float[1];
        GLFW.glfwGetMonitorContentScale(handle, scale, null);
        return scale[0] > 0 ? scale[0] : 1;
    }
}
