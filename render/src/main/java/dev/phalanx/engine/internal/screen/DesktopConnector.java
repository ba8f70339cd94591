package dev.phalanx.engine.internal.screen;

import dev.phalanx.render.gl.window.GlfwPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the window system. Left to itself, GLFW tries only the one that {@code XDG_SESSION_TYPE} suggests, even if
 * that one's variable is empty or stale.
 */
public final class DesktopConnector {
    private final OperatingSystem os;
    private final Map<String, String> environment;
    private final Function<GlfwPlatform, @Nullable String> start;
    private final ScreenFactory.Failure failure;

    /** {@code start} behaves as {@link GlfwPlatform#start}. */
    public DesktopConnector(
            OperatingSystem os,
            Map<String, String> environment,
            Function<GlfwPlatform, @Nullable String> start,
            ScreenFactory.Failure failure) {
        this.os = os;
        this.environment = environment;
        this.start = start;
        this.failure = failure;
    }

    /** Starts GLFW, or returns false if this machine names no display. It throws if all that are named fail. */
    public boolean connect() {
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
        throw failure.apply(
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
            throw failure.apply(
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
