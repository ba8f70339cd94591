package dev.phalanx.engine;

import dev.phalanx.input.Input;
import dev.phalanx.render.gl.EglContext;
import dev.phalanx.render.gl.FramePainter;
import dev.phalanx.render.gl.GlContext;
import dev.phalanx.render.gl.GlfwWindow;
import dev.phalanx.render.natives.Natives;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a way to draw on this machine. */
final class Screens {
    private Screens() {}

    /** Opens a screen with its context current. */
    static Screen open(EngineConfig config, Input input) {
        if (GlfwWindow.isOffFirstThread()) {
            throw new GraphicsUnavailableException(
                    "on macOS the engine must be opened from the main thread of a JVM that"
                            + " was started with -XstartOnFirstThread",
                    null);
        }
        List<String> findings = new ArrayList<>();
        try {
            Natives.loadStb();
            boolean hasEgl = !isOs("Windows") && !isOs("Mac");
            if (config.offscreen && hasEgl) {
                return tryEgl(config, findings)
                        .or(() -> tryGlfw(config, input, findings))
                        .orElseThrow(() -> unavailable(findings, null));
            }
            return tryGlfw(config, input, findings)
                    .or(() -> hasEgl ? tryEgl(config, findings) : Optional.empty())
                    .orElseThrow(() -> unavailable(findings, null));
        } catch (GraphicsUnavailableException e) {
            throw e;
        } catch (IllegalStateException | LinkageError e) {
            note(e, findings);
            throw unavailable(findings, e);
        }
    }

    /** Gives nothing if there is no display. A display without OpenGL throws: its user expects a window. */
    private static Optional<Screen> tryGlfw(EngineConfig config, Input input, List<String> findings) {
        boolean named = isOs("Windows") || isOs("Mac") || isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
        String problem = named ? GlfwWindow.start() : "there is no display";
        if (problem != null) {
            findings.add(problem);
            return Optional.empty();
        }
        GlfwWindow window = GlfwWindow.open(
                config.title,
                config.windowWidth,
                config.windowHeight,
                config.resizeToScreen,
                config.fullscreen,
                config.transparent);
        return Optional.of(using(
                window,
                () -> config.offscreen ? offscreen(window, config) : new WindowScreen(window, input, config.vsync)));
    }

    private static Optional<Screen> tryEgl(EngineConfig config, List<String> findings) {
        try {
            EglContext context = EglContext.open();
            return Optional.of(using(context, () -> offscreen(context, config)));
        } catch (IllegalStateException | LinkageError e) {
            note(e, findings);
            return Optional.empty();
        }
    }

    private static Screen offscreen(GlContext context, EngineConfig config) {
        return new OffscreenScreen(context, config.windowWidth, config.windowHeight);
    }

    private static Screen using(GlContext context, Supplier<Screen> screen) {
        try {
            context.makeCurrent();
            FramePainter.requireContext();
            return screen.get();
        } catch (RuntimeException | LinkageError e) {
            context.close();
            throw e;
        }
    }

    private static GraphicsUnavailableException unavailable(List<String> findings, @Nullable Throwable cause) {
        String found = String.join("; ", findings);
        String advice = isOs("Windows") || isOs("Mac")
                ? "Install your graphics card's driver."
                : "Install your graphics card's driver, or Mesa: on Debian and Ubuntu, apt-get install libgl1 libegl1"
                        + " libgl1-mesa-dri; on Fedora, dnf install mesa-libGL mesa-libEGL mesa-dri-drivers.";
        return new GraphicsUnavailableException(
                "OpenGL 3.3 is not available on " + Natives.machine() + " (" + found + "). " + advice, cause);
    }

    /** Throws if LWJGL's own natives are at fault, since no other way to draw could do without them. */
    private static void note(Throwable failure, List<String> findings) {
        String explanation = Natives.explain(failure);
        if (explanation != null) {
            throw new GraphicsUnavailableException(explanation, failure);
        }
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        findings.add(String.valueOf(root.getMessage()));
    }

    private static boolean isOs(String prefix) {
        return System.getProperty("os.name", "").startsWith(prefix);
    }

    private static boolean isSet(String variable) {
        String value = System.getenv(variable);
        return value != null && !value.isEmpty();
    }
}
