package dev.phalanx.render.gl.window;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * Where a window lies and how large it is, and whether it fills a monitor. Sizes are given as on a desktop at 100%, and
 * shrink to what the monitor has room for.
 */
public final class WindowPlacement {
    private final long window;

    /** Where the window goes back to from full screen. */
    private DesktopArea windowed;

    /** The title bar and borders, as last seen: in full screen there are none to measure. */
    private final int[] left = new int[1];

    private final int[] top = new int[1];
    private final int[] right = new int[1];
    private final int[] bottom = new int[1];

    /** Puts a new window in the middle of the main monitor. */
    public WindowPlacement(long window, int width, int height) {
        this.window = window;
        windowed = new DesktopArea(0, 0, width, height);
        List<GlfwMonitor> monitors = GlfwMonitor.connected();
        if (!monitors.isEmpty()) {
            windowed = fitted(monitors.get(0), width, height).centredIn(roomOn(monitors.get(0)));
            apply();
        }
    }

    /** In full screen, this is the size that the window comes back with. */
    public void resize(int width, int height) {
        if (!isFullscreen()) {
            windowed = measure();
        }
        GlfwMonitor monitor = monitorUnder(windowed);
        windowed = monitor == null
                ? new DesktopArea(windowed.x(), windowed.y(), width, height)
                : fitted(monitor, width, height);
        if (!isFullscreen()) {
            apply();
        }
    }

    public boolean isFullscreen() {
        return GLFW.glfwGetWindowMonitor(window) != 0;
    }

    /** The monitor that the window fills, or that holds most of it. Null if there is none at all. */
    public @Nullable GlfwMonitor monitor() {
        long filled = GLFW.glfwGetWindowMonitor(window);
        return GlfwMonitor.connected().stream()
                .filter(monitor -> monitor.handle() == filled)
                .findAny()
                .orElseGet(() -> monitorUnder(measure()));
    }

    /** Asking for the monitor's present mode keeps it from switching. */
    public void fill(GlfwMonitor monitor) {
        if (GLFW.glfwGetWindowMonitor(window) == monitor.handle()) {
            return;
        }
        if (!isFullscreen()) {
            windowed = measure();
        }
        if (GlfwPlatform.X11.isInUse() && !monitor.equals(monitor())) {
            // Some window managers, such as Openbox, fill the monitor that the window is on, whichever is asked for.
            showAt(windowed.resizedWithin(monitor.area(), windowed.width(), windowed.height()));
        }
        GLFW.glfwSetWindowMonitor(
                window, monitor.handle(), 0, 0, monitor.width(), monitor.height(), monitor.refreshRate());
    }

    public void leaveFullscreen() {
        if (isFullscreen()) {
            // The monitor that it came from may have gone since.
            GlfwMonitor monitor = monitorUnder(windowed);
            if (monitor != null && monitor.area().overlapWith(windowed) == 0) {
                windowed = windowed.resizedWithin(roomOn(monitor), windowed.width(), windowed.height());
            }
            showAt(windowed);
        }
    }

    private void showAt(DesktopArea area) {
        GLFW.glfwSetWindowMonitor(window, 0, area.x(), area.y(), area.width(), area.height(), GLFW.GLFW_DONT_CARE);
    }

    private DesktopArea fitted(GlfwMonitor monitor, int width, int height) {
        double scale = GlfwPlatform.countsInPixels() ? monitor.scale() : 1;
        return windowed.resizedWithin(roomOn(monitor), width * scale, height * scale);
    }

    private DesktopArea roomOn(GlfwMonitor monitor) {
        if (!isFullscreen()) {
            GLFW.glfwGetWindowFrameSize(window, left, top, right, bottom);
        }
        return monitor.workArea().inset(left[0], top[0], right[0], bottom[0]);
    }

    /** The main monitor wins a tie. */
    private static @Nullable GlfwMonitor monitorUnder(DesktopArea area) {
        return GlfwMonitor.connected().stream()
                .max(Comparator.comparingLong(
                                (GlfwMonitor monitor) -> monitor.area().overlapWith(area))
                        .thenComparingInt(monitor -> -monitor.index()))
                .orElse(null);
    }

    // Wayland neither tells a window where it is nor lets it move.
    private DesktopArea measure() {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        if (!GlfwPlatform.WAYLAND.isInUse()) {
            GLFW.glfwGetWindowPos(window, x, y);
        }
        GLFW.glfwGetWindowSize(window, width, height);
        // Windows gives a minimised window no size, and a place far off the desktop.
        return width[0] > 0 && height[0] > 0 ? new DesktopArea(x[0], y[0], width[0], height[0]) : windowed;
    }

    // The move comes first, since Windows resizes a window that reaches a monitor of another scale.
    private void apply() {
        if (!GlfwPlatform.WAYLAND.isInUse()) {
            GLFW.glfwSetWindowPos(window, windowed.x(), windowed.y());
        }
        GLFW.glfwSetWindowSize(window, windowed.width(), windowed.height());
    }
}
