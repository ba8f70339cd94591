package dev.phalanx.render.gl;

import org.lwjgl.opengl.GL33C;

/**
 * Widens the viewport beyond the picture and cuts quads with the scissor instead. GPUs do the like by themselves, but a
 * software driver takes its slow clipping path for hundreds of triangles whenever one of them crosses the viewport.
 */
final class GuardBand {
    private static final int WIDEST = 256;

    private final int[] limits = new int[2];
    private final int[] viewport = new int[4];
    private boolean scissored;

    GuardBand() {
        GL33C.glGetIntegerv(GL33C.GL_MAX_VIEWPORT_DIMS, limits);
    }

    /** The share of the widened viewport that this many pixels take, across for axis 0 and down for axis 1. */
    float shareOf(int pixels, int axis) {
        return (float) pixels / (pixels + 2 * margin(pixels, axis));
    }

    /** Takes the viewport as the picture. If the scissor is on, it must be the same box. */
    void widen() {
        GL33C.glGetIntegerv(GL33C.GL_VIEWPORT, viewport);
        scissored = GL33C.glIsEnabled(GL33C.GL_SCISSOR_TEST);
        int across = margin(viewport[2], 0);
        int down = margin(viewport[3], 1);
        GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
        GL33C.glScissor(viewport[0], viewport[1], viewport[2], viewport[3]);
        GL33C.glViewport(viewport[0] - across, viewport[1] - down, viewport[2] + 2 * across, viewport[3] + 2 * down);
    }

    /** Undoes {@link #widen}. */
    void narrow() {
        GL33C.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        if (!scissored) {
            GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
        }
    }

    private int margin(int pixels, int axis) {
        return Math.max(0, Math.min(WIDEST, (limits[axis] - pixels) / 2));
    }
}
