package dev.phalanx.engine;

import dev.phalanx.input.Input;
import dev.phalanx.input.Key;
import dev.phalanx.input.glfw.CursorMode;
import dev.phalanx.input.glfw.GlfwInput;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.GlContext;
import dev.phalanx.render.gl.GlfwWindow;

/** A window that shows the frames and supplies the input. */
final class WindowScreen implements Screen {
    private final GlfwWindow window;
    private final GlfwInput events;

    WindowScreen(GlfwWindow window, Input input, boolean vsync) {
        this.window = window;
        window.show(vsync);
        events = GlfwInput.attach(input, window.handle());
    }

    @Override
    public GlContext context() {
        return window;
    }

    @Override
    public void poll(Renderer renderer) {
        events.poll();
        window.measure();
        renderer.setWindowSize(window.width(), window.height(), window.pixelWidth(), window.pixelHeight());
    }

    @Override
    public void draw(Renderer renderer) {
        if (!isMinimised()) {
            renderer.render(window.pixelWidth(), window.pixelHeight());
            window.swap();
        }
    }

    // What a window holds after a swap is undefined.
    @Override
    public Pixels capture(Renderer renderer) {
        return Screen.redrawn(renderer, window.pixelWidth(), window.pixelHeight());
    }

    @Override
    public void resize(int width, int height) {
        window.resize(Math.max(1, width), Math.max(1, height));
    }

    @Override
    public void setTitle(String title) {
        window.setTitle(title);
    }

    @Override
    public void setCursorMode(CursorMode mode) {
        events.setCursorMode(mode);
    }

    @Override
    public String label(Key key) {
        return events.label(key);
    }

    @Override
    public boolean isCloseRequested() {
        return window.isCloseRequested();
    }

    @Override
    public boolean isMinimised() {
        return window.pixelWidth() == 0 || window.pixelHeight() == 0;
    }

    @Override
    public void close() {
        events.close();
        window.close();
    }
}
