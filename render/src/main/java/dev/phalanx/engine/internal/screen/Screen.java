package dev.phalanx.engine.internal.screen;

import dev.phalanx.engine.Monitor;
import dev.phalanx.input.Key;
import dev.phalanx.input.glfw.CursorMode;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.OffscreenTarget;
import dev.phalanx.render.gl.window.GlContext;
import dev.phalanx.render.gl.window.WindowCursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an engine's frames go: a window, or a picture that nobody sees. */
public interface Screen extends AutoCloseable {
    GlContext context();

    /** Takes in events, and gives the renderer the present size. */
    void poll(Renderer renderer);

    void draw(Renderer renderer);

    Pixels capture(Renderer renderer);

    void resize(int width, int height);

    default void setTitle(String title) {}

    default void setCursorMode(CursorMode mode) {}

    default void setCursor(WindowCursor cursor) {}

    default void setIcon(List<Pixels> sizes) {}

    default void setVsync(boolean on) {}

    /** Never empty. */
    default List<Monitor> monitors() {
        return List.of(monitor());
    }

    Monitor monitor();

    boolean isFullscreen();

    /** Fills one of {@link #monitors} or, for null, leaves full screen. */
    void setFullscreen(@Nullable Monitor monitor);

    boolean isFocused();

    default String label(Key key) {
        return key.usLabel();
    }

    /** Whether the player has asked to close it. */
    default boolean isCloseRequested() {
        return false;
    }

    /** Whether there is nothing to draw on, and so no monitor to wait for. */
    boolean isMinimised();

    @Override
    void close();

    /** Draws the last frame again into a target of its own, and reads it. */
    static Pixels redrawn(Renderer renderer, int width, int height) {
        if (width == 0 || height == 0) {
            throw new IllegalStateException("there is no picture at a size of " + width + " x " + height);
        }
        try (OffscreenTarget target = new OffscreenTarget()) {
            target.bind(width, height);
            renderer.redraw(width, height);
            return target.read();
        }
    }
}
