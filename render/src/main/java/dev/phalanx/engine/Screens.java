package dev.phalanx.engine;

import dev.phalanx.input.Input;
import dev.phalanx.render.gl.EglContext;
import dev.phalanx.render.gl.FramePainter;
import dev.phalanx.render.gl.GlContext;
import dev.phalanx.render.gl.GlfwPlatform;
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
        List<String> findings = new ArrayList<>();
        try {
            Natives.loadStb();
            boolean hasEgl = OperatingSystem.current() == OperatingSystem.UNIX;
            if (config.offscreen && hasEgl) {
                return tryEgl(config, input, findings)
                        .or(() -> tryGlfw(config, input, findings))
                        .orElseThrow(() -> unavailable(findings, null));
            }
            return tryGlfw(config, input, findings)
                    .or(() -> hasEgl ? tryEgl(config, input, findings) : Optional.empty())
                    .orElseThrow(() -> unavailable(findings, null));
        } catch (GraphicsUnavailableException e) {
            throw e;
        } catch (IllegalStateException | LinkageError e) {
            note(e, findings);
            throw unavailable(findings, e);
        }
    }

    /** Gives nothing if there is no display. A display that fails or lacks OpenGL throws: its user expects a window. */
    private static Optional<Screen> tryGlfw(EngineConfig config, Input input, List<String> findings) {
        if (!new DesktopConnector(OperatingSystem.current(), System.getenv(), GlfwPlatform::start).connect()) {
            findings.add("there is no display");
            return Optional.empty();
        }
        GlfwWindow window = GlfwWindow.open(
                config.title, config.windowWidth, config.windowHeight, config.resizeToScreen, config.transparent);
        return Optional.of(using(
                window,
                () -> config.offscreen
                        ? new OffscreenScreen(window, config, input.feed())
                        : new WindowScreen(window, config, input)));
    }

    private static Optional<Screen> tryEgl(EngineConfig config, Input input, List<String> findings) {
        try {
            EglContext context = EglContext.open();
            return Optional.of(using(context, () -> new OffscreenScreen(context, config, input.feed())));
        } catch (IllegalStateException | LinkageError e) {
            note(e, findings);
            return Optional.empty();
        }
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
        String advice = OperatingSystem.current() != OperatingSystem.UNIX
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
}
