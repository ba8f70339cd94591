package dev.phalanx.render.gl;

import dev.phalanx.render.view.Layout;
import org.joml.Vector2f;
import org.lwjgl.opengl.GL33C;

/** The largest centred box of the virtual size's proportions in a target, in whole pixels from the top left. */
public final class Letterbox {
    private final Layout layout;
    private final boolean wholeScale;
    private int targetWidth;
    private int targetHeight;
    private int left;
    private int top;
    private int width;
    private int height;

    public Letterbox(Layout layout, boolean wholeScale) {
        this.wholeScale = wholeScale;
        this.layout = layout;
        fit(layout.width(), layout.height());
    }

    public void fit(int pixelWidth, int pixelHeight) {
        double scale = Math.min((double) pixelWidth / layout.width(), (double) pixelHeight / layout.height());
        if (wholeScale && scale > 1) {
            scale = Math.floor(scale);
        }
        targetWidth = pixelWidth;
        targetHeight = pixelHeight;
        width = (int) Math.max(1, Math.round(layout.width() * scale));
        height = (int) Math.max(1, Math.round(layout.height() * scale));
        left = (pixelWidth - width) / 2;
        top = (pixelHeight - height) / 2;
    }

    public float pixelsPerUnit() {
        return (float) width / layout.width();
    }

    public Vector2f pixelToVirtual(Vector2f position) {
        return position.set(
                (position.x - left) * layout.width() / width, (position.y - top) * layout.height() / height);
    }

    public Vector2f virtualToPixel(Vector2f position) {
        return position.set(left + position.x * width / layout.width(), top + position.y * height / layout.height());
    }

    public int targetWidth() {
        return targetWidth;
    }

    public int targetHeight() {
        return targetHeight;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Clears the box to a colour and the rest of the target to black, and keeps later drawing inside the box. */
    void clearTarget(float red, float green, float blue, float alpha) {
        // GL counts up from the target's lower edge.
        int bottom = targetHeight - top - height;
        if (width != targetWidth || height != targetHeight) {
            GL33C.glClearColor(0, 0, 0, 1);
            GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
            GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
            GL33C.glScissor(left, bottom, width, height);
        }
        GL33C.glViewport(left, bottom, width, height);
        GL33C.glClearColor(red, green, blue, alpha);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }
}
