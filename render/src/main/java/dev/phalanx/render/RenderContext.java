package dev.phalanx.render;

import dev.phalanx.render.gl.DriverInfo;
import dev.phalanx.render.gl.Letterbox;
import org.joml.Vector2fc;

/** What a renderer draws with and into, for a game that makes OpenGL or GLFW calls of its own. It does not change. */
public final class RenderContext {
    private final DriverInfo driver;
    private final int framebuffer;
    private final int pixelWidth;
    private final int pixelHeight;
    private final long window;
    private final int windowWidth;
    private final int windowHeight;

    RenderContext(DriverInfo driver, int framebuffer, Letterbox box, long window, Vector2fc pixelsPerWindowUnit) {
        this.driver = driver;
        this.framebuffer = framebuffer;
        this.window = window;
        pixelWidth = box.targetWidth();
        pixelHeight = box.targetHeight();
        windowWidth = Math.round(pixelWidth / pixelsPerWindowUnit.x());
        windowHeight = Math.round(pixelHeight / pixelsPerWindowUnit.y());
    }

    /** The driver's OpenGL version. */
    public String version() {
        return driver.version();
    }

    /** The driver's name for the GPU, or for the software that stands in for one. */
    public String driver() {
        return driver.name();
    }

    /** The longest side of a texture. */
    public int maxTextureSize() {
        return driver.maxTextureSize();
    }

    /** The most layers of a texture array. */
    public int maxTextureLayers() {
        return driver.maxTextureLayers();
    }

    /** The most samples per pixel. */
    public int maxSamples() {
        return driver.maxSamples();
    }

    /** The OpenGL name of the last frame's target; 0 for a window's own. */
    public int framebuffer() {
        return framebuffer;
    }

    /** The target's width. */
    public int pixelWidth() {
        return pixelWidth;
    }

    /** The target's height. */
    public int pixelHeight() {
        return pixelHeight;
    }

    /** The GLFW handle of the engine's window, or 0. */
    public long window() {
        return window;
    }

    /** The window's width in its own units, which need not be pixels. */
    public int windowWidth() {
        return windowWidth;
    }

    /** The window's height in those units. */
    public int windowHeight() {
        return windowHeight;
    }

    @Override
    public String toString() {
        return "RenderContext[" + driver() + ", " + version() + ", " + pixelWidth + " x " + pixelHeight + " pixels]";
    }
}
