package dev.phalanx.engine;

import dev.phalanx.input.InputFeed;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.GlContext;
import dev.phalanx.render.gl.OffscreenTarget;
import java.util.List;

/** A picture that only screenshots see. Its window units are pixels. */
final class OffscreenScreen implements Screen {
    private final GlContext context;
    private final InputFeed feed;
    private final OffscreenTarget target = new OffscreenTarget();
    private int width;
    private int height;
    /** Whether the target holds the last frame at the present size. */
    private boolean drawn;

    private boolean fullscreen;
    private String clipboardText = "";

    OffscreenScreen(GlContext context, EngineConfig config, InputFeed feed) {
        this.context = context;
        this.feed = feed;
        fullscreen = config.fullscreen;
        resize(config.windowWidth, config.windowHeight);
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
    public void setTitle(String title) {
        // Nothing shows it.
    }

    @Override
    public List<Monitor> monitors() {
        return List.of(monitor());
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
    public void fill(Monitor monitor) {
        fullscreen = true;
    }

    @Override
    public void leaveFullscreen() {
        fullscreen = false;
    }

    @Override
    public String clipboardText() {
        return clipboardText;
    }

    @Override
    public void setClipboardText(String text) {
        clipboardText = text;
    }

    @Override
    public boolean isFocused() {
        return feed.hasFocus();
    }

    @Override
    public boolean isCloseRequested() {
        return false;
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
