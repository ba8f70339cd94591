package dev.phalanx.render.gl;

import org.lwjgl.opengl.GL33C;

/** The colour behind all layers, premultiplied. */
final class Backdrop {
    float red;
    float green;
    float blue;
    float alpha;

    void set(int rgba, boolean transparent) {
        alpha = transparent ? (rgba & 0xFF) / 255f : 1;
        red = (rgba >>> 24) / 255f * alpha;
        green = (rgba >>> 16 & 0xFF) / 255f * alpha;
        blue = (rgba >>> 8 & 0xFF) / 255f * alpha;
    }

    /** Clears the box to a colour and the rest of the target to black, and keeps later drawing inside the box. */
    static void clearTarget(Letterbox box, float red, float green, float blue, float alpha) {
        if (!box.fillsTarget()) {
            GL33C.glClearColor(0, 0, 0, 1);
            GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
            GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
            GL33C.glScissor(box.left(), box.bottom(), box.width(), box.height());
        }
        GL33C.glViewport(box.left(), box.bottom(), box.width(), box.height());
        GL33C.glClearColor(red, green, blue, alpha);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }
}
