package dev.phalanx.engine;

import dev.phalanx.render.gl.GlfwPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the window system. Left to itself, GLFW tries only the one that {@code XDG_SESSION_TYPE} suggests, even if
 * that one's variable is empty or stale.
 */
final class DesktopConnector {
    private final OperatingSystem os;
    private final Map<String, String> environment;
    private final Function<GlfwPlatform, @Nullable String> start;

    /** {@code start} behaves as {@link GlfwPlatform#start}. */
    DesktopConnector(
            OperatingSystem os, Map<String, String> environment, Function<GlfwPlatform, @Nullable String> start) {
        this.os = os;
        this.environment = environment;
        this.start = start;
    }

    /** Starts GLFW, or tells that this machine names no display. It throws if all that are named fail. */
    boolean connect() {
        List<String> failures = new ArrayList<>();
        for (GlfwPlatform platform : candidates()) {
            String problem = tryToStart(platform);
            if (problem == null) {
                return true;
            }
            failures.add(os == OperatingSystem.UNIX ? setting(platform) + ", and " + problem : problem);
        }
        if (failures.isEmpty()) {
            return false;
        }
        throw new GraphicsUnavailableException(
                "the display cannot be opened (" + String.join("; ", failures) + ")"
                        + (os == OperatingSystem.UNIX
                                ? ". To run with no window, unset DISPLAY and WAYLAND_DISPLAY, or use offscreen(true)."
                                : ""),
                null);
    }

    private List<GlfwPlatform> candidates() {
        if (os != OperatingSystem.UNIX) {
            return List.of(os == OperatingSystem.WINDOWS ? GlfwPlatform.WINDOWS : GlfwPlatform.MACOS);
        }
        List<GlfwPlatform> order = valueOf("XDG_SESSION_TYPE").equals("x11")
                ? List.of(GlfwPlatform.X11, GlfwPlatform.WAYLAND)
                : List.of(GlfwPlatform.WAYLAND, GlfwPlatform.X11);
        return order.stream()
                .filter(platform -> !valueOf(variableOf(platform)).isEmpty())
                .toList();
    }

    // LWJGL asks macOS which thread is the first. A name cannot tell, since Gradle's test worker renames that thread.
    private @Nullable String tryToStart(GlfwPlatform platform) {
        try {
            return start.apply(platform);
        } catch (IllegalStateException e) {
            if (platform != GlfwPlatform.MACOS) {
                throw e;
            }
            throw new GraphicsUnavailableException(
                    "on macOS the engine must be opened from the main thread of a JVM that was started with"
                            + " -XstartOnFirstThread; the JVM of a test needs that flag too",
                    e);
        }
    }

    private String setting(GlfwPlatform platform) {
        return variableOf(platform) + " is \"" + valueOf(variableOf(platform)) + "\"";
    }

    private static String variableOf(GlfwPlatform platform) {
        return platform == GlfwPlatform.X11 ? "DISPLAY" : "WAYLAND_DISPLAY";
    }

    private String valueOf(String variable) {
        return environment.getOrDefault(variable, "");
    }
}
