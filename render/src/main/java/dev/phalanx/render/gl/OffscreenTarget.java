package dev.phalanx.render.gl;

import dev.phalanx.render.asset.Pixels;
import org.lwjgl.opengl.GL33C;

/** A framebuffer that no window shows. */
public final class OffscreenTarget implements AutoCloseable {
    private final RenderTarget target = new RenderTarget(false, 0);
    private int width;
    private int height;

    /** Makes this the target of drawing and reading, at the given size. */
    public void bind(int newWidth, int newHeight) {
        target.drawOn(newWidth, newHeight);
        target.bindForReading();
        width = newWidth;
        height = newHeight;
    }

    public static void requireSupported(int width, int height) {
        int limit = GL33C.glGetInteger(GL33C.GL_MAX_RENDERBUFFER_SIZE);
        if (width > limit || height > limit) {
            throw new IllegalArgumentException("a picture of " + width + " x " + height
                    + " pixels is over this driver's limit of " + limit + " a side");
        }
    }

    /** Reads the picture; this target must be bound. */
    public Pixels read() {
        int[] values = new int[Math.multiplyExact(width, height)];
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_INT_8_8_8_8, values);
        return Pixels.paint(width, height, (x, y) -> straight(values[(height - 1 - y) * width + x]));
    }

    /** Undoes premultiplying. Added light has more colour than alpha, and gets the least alpha that can hold it. */
    private static int straight(int rgba) {
        int alpha = Math.max(Math.max(rgba >>> 24, rgba >>> 16 & 0xFF), Math.max(rgba >>> 8 & 0xFF, rgba & 0xFF));
        if (alpha == 0 || (rgba & 0xFF) == 0xFF) {
            return rgba;
        }
        int result = alpha;
        for (int shift = 8; shift < 32; shift += 8) {
            result |= (((rgba >>> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift;
        }
        return result;
    }

    /** Waits until all is drawn. With no window to swap, nothing else keeps frames from piling up in the driver. */
    public static void finish() {
        GL33C.glFinish();
    }

    @Override
    public void close() {
        target.close();
    }
}
