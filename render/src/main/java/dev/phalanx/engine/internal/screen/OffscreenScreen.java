package dev.phalanx.engine.internal.screen;

import dev.phalanx.engine.Monitor;
import dev.phalanx.input.InputFeed;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.OffscreenTarget;
import dev.phalanx.render.gl.window.GlContext;
import org.jspecify.annotations.Nullable;

/** A picture that only screenshots see. Its window units are pixels. */
public final class OffscreenScreen implements Screen {
    private final GlContext context;
    private final InputFeed feed;
    private final OffscreenTarget target = new OffscreenTarget();
    private int width;
    private int height;
    /** Whether the target holds the last frame at the present size. */
    private boolean drawn;

    private boolean fullscreen;

    OffscreenScreen(GlContext context, WindowSettings settings, InputFeed feed) {
        this.context = context;
        this.feed = feed;
        fullscreen = settings.fullscreen();
        resize(settings.width(), settings.height());
    }

    @Override
    public GlContext context() {
        return context;
    }

    @Override
    public void poll(Renderer renderer) {
        renderer.setWindowSize(width, height, width, height);
    }

    @Override
    public void draw(Renderer renderer) {
        if (!isMinimised()) {
            target.bind(width, height);
            renderer.render(width, height);
            OffscreenTarget.finish();
            drawn = true;
        }
    }

    @Override
    public Pixels capture(Renderer renderer) {
        if (!drawn) {
            return Screen.redrawn(renderer, width, height);
        }
        target.bind(width, height);
        return target.read();
    }

    @Override
    public void resize(int newWidth, int newHeight) {
        OffscreenTarget.requireSupported(newWidth, newHeight);
        width = newWidth;
        height = newHeight;
        drawn = false;
    }

    @Override
    public Monitor monitor() {
        return new Monitor(0, "Offscreen", width, height, 0);
    }

    @Override
    public boolean isFullscreen() {
        return fullscreen;
    }

    @Override
    public void setFullscreen(@Nullable Monitor monitor) {
        fullscreen = monitor != null;
    }

    @Override
    public boolean isFocused() {
        return feed.hasFocus();
    }

    @Override
    public boolean isMinimised() {
        return width == 0 || height == 0;
    }

    @Override
    public void close() {
        target.close();
        context.close();
    }
}
