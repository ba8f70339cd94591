package dev.phalanx.engine.internal.screen;

import dev.phalanx.engine.GraphicsUnavailableException;
import dev.phalanx.input.Input;
import dev.phalanx.render.gl.FramePainter;
import dev.phalanx.render.gl.window.EglContext;
import dev.phalanx.render.gl.window.GlContext;
import dev.phalanx.render.gl.window.GlfwPlatform;
import dev.phalanx.render.gl.window.GlfwWindow;
import dev.phalanx.render.support.Natives;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a way to draw on this machine. */
public final class ScreenFactory {
    /** Makes the exception that the game sees. */
    public interface Failure {
        GraphicsUnavailableException apply(String message, @Nullable Throwable cause);
    }

    private final WindowSettings settings;
    private final Input input;
    private final Failure failure;
    /** Why each way that was tried has failed. */
    private final List<String> findings = new ArrayList<>();

    public ScreenFactory(WindowSettings settings, Input input, Failure failure) {
        this.settings = settings;
        this.input = input;
        this.failure = failure;
    }

    /** Opens a screen with its context current. */
    public Screen open() {
        try {
            Natives.loadStb();
            boolean hasEgl = OperatingSystem.current() == OperatingSystem.UNIX;
            if (settings.offscreen() && hasEgl) {
                return tryEgl().or(this::tryGlfw).orElseThrow(() -> unavailable(null));
            }
            return tryGlfw().or(() -> hasEgl ? tryEgl() : Optional.empty()).orElseThrow(() -> unavailable(null));
        } catch (GraphicsUnavailableException e) {
            throw e;
        } catch (IllegalStateException | LinkageError e) {
            noteFailure(e);
            throw unavailable(e);
        }
    }

    /** Gives nothing if there is no display. A display that fails or lacks OpenGL throws: its user expects a window. */
    private Optional<Screen> tryGlfw() {
        if (!new DesktopConnector(OperatingSystem.current(), System.getenv(), GlfwPlatform::start, failure).connect()) {
            findings.add("there is no display");
            return Optional.empty();
        }
        GlfwWindow window = GlfwWindow.open(
                settings.title(), settings.width(), settings.height(), settings.resizable(), settings.transparent());
        return Optional.of(using(
                window,
                () -> settings.offscreen()
                        ? new OffscreenScreen(window, settings, input.feed())
                        : new WindowScreen(window, settings, input)));
    }

    private Optional<Screen> tryEgl() {
        try {
            EglContext context = EglContext.open();
            return Optional.of(using(context, () -> new OffscreenScreen(context, settings, input.feed())));
        } catch (IllegalStateException | LinkageError e) {
            noteFailure(e);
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

    private GraphicsUnavailableException unavailable(@Nullable Throwable cause) {
        String found = String.join("; ", findings);
        String advice = OperatingSystem.current() != OperatingSystem.UNIX
                ? "Install your graphics card's driver."
                : "Install your graphics card's driver, or Mesa: on Debian and Ubuntu, apt-get install libgl1 libegl1"
                        + " libgl1-mesa-dri; on Fedora, dnf install mesa-libGL mesa-libEGL mesa-dri-drivers.";
        return failure.apply(
                "OpenGL 3.3 is not available on " + Natives.machine() + " (" + found + "). " + advice, cause);
    }

    /** Throws if LWJGL's own natives are at fault, since no other way to draw could do without them. */
    private void noteFailure(Throwable thrown) {
        String explanation = Natives.explain(thrown);
        if (explanation != null) {
            throw failure.apply(explanation, thrown);
        }
        Throwable root = thrown;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        findings.add(String.valueOf(root.getMessage()));
    }
}
