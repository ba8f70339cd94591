package dev.phalanx.render.batch;

import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.SortOrder;
import java.util.Arrays;

/** One layer in one frame: the part of the world that it shows, and its quads in visiting order. */
final class LayerQueue {
    final Layer layer;
    final int index;
    final SortOrder order;
    int[] quads = new int[64];
    int count;
    /** Pixels per world unit. */
    float pixelScale;

    private float centerX;
    private float centerY;
    private float halfWidth;
    private float halfHeight;

    LayerQueue(Layer layer, int index, SortOrder order) {
        this.layer = layer;
        this.index = index;
        this.order = order;
    }

    /** Empties the queue, and takes the world's box around what is shown. */
    void begin(float x, float y, float reachX, float reachY) {
        count = 0;
        centerX = x;
        centerY = y;
        // Wider than any rounding here or on the GPU, so that culling changes no pixel.
        halfWidth = reachX * 1.0001f + 4 * Math.ulp(x);
        halfHeight = reachY * 1.0001f + 4 * Math.ulp(y);
    }

    /** Whether a box around this centre may be seen. With a NaN it is not. */
    boolean shows(float x, float y, float reachX, float reachY) {
        return Math.abs(x - centerX) - reachX <= halfWidth && Math.abs(y - centerY) - reachY <= halfHeight;
    }

    void add(int quad) {
        if (count == quads.length) {
            quads = Arrays.copyOf(quads, count * 2);
        }
        quads[count++] = quad;
    }
}
