package dev.phalanx.engine.internal.screen;

import dev.phalanx.engine.Monitor;
import dev.phalanx.input.Input;
import dev.phalanx.input.Key;
import dev.phalanx.input.glfw.CursorMode;
import dev.phalanx.input.glfw.GlfwInput;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.gl.window.GlContext;
import dev.phalanx.render.gl.window.GlfwMonitor;
import dev.phalanx.render.gl.window.GlfwWindow;
import dev.phalanx.render.gl.window.WindowCursor;
import dev.phalanx.render.gl.window.WindowImages;
import dev.phalanx.render.gl.window.WindowPlacement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A window that shows the frames and supplies the input. */
final class WindowScreen implements Screen {
    private final GlfwWindow window;
    private final WindowPlacement placement;
    private final WindowImages images;
    private final GlfwInput events;

    WindowScreen(GlfwWindow window, WindowSettings settings, Input input) {
        this.window = window;
        placement = new WindowPlacement(window.handle(), settings.width(), settings.height());
        images = new WindowImages(window.handle());
        window.setVsync(settings.vsync());
        // On Wayland, a window that is given a monitor while it is hidden never appears.
        window.show();
        if (settings.fullscreen()) {
            setFullscreen(monitors().get(0));
        }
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
        placement.resize(Math.max(1, width), Math.max(1, height));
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
    public void setCursor(WindowCursor cursor) {
        images.setCursor(cursor);
    }

    @Override
    public void setIcon(List<Pixels> sizes) {
        images.setIcon(sizes);
    }

    @Override
    public void setVsync(boolean on) {
        window.setVsync(on);
    }

    @Override
    public List<Monitor> monitors() {
        List<GlfwMonitor> connected = GlfwMonitor.connected();
        return connected.isEmpty()
                ? List.of(noMonitor())
                : connected.stream().map(WindowScreen::describe).toList();
    }

    @Override
    public Monitor monitor() {
        GlfwMonitor monitor = placement.monitor();
        return monitor == null ? noMonitor() : describe(monitor);
    }

    @Override
    public boolean isFullscreen() {
        return placement.isFullscreen();
    }

    @Override
    public void setFullscreen(@Nullable Monitor monitor) {
        List<GlfwMonitor> connected = GlfwMonitor.connected();
        if (monitor == null) {
            placement.leaveFullscreen();
        } else if (monitor.index() < connected.size()) {
            placement.fill(connected.get(monitor.index()));
        }
    }

    @Override
    public boolean isFocused() {
        return window.isFocused();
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
        return window.isMinimised();
    }

    @Override
    public void close() {
        events.close();
        images.close();
        window.close();
    }

    /** For a desktop whose monitors are all unplugged. */
    private Monitor noMonitor() {
        return new Monitor(0, "None", window.width(), window.height(), 0);
    }

    private static Monitor describe(GlfwMonitor monitor) {
        return new Monitor(monitor.index(), monitor.name(), monitor.width(), monitor.height(), monitor.refreshRate());
    }
}
