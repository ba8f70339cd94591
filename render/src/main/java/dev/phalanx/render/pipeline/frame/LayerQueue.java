package dev.phalanx.render.pipeline.frame;

import dev.phalanx.render.view.Layer;
import dev.phalanx.render.view.SortOrder;
import java.util.Arrays;

/** One layer in one frame: the part of the world that it shows, and its quads in visiting order. */
public final class LayerQueue {
    /** The number of keys, which are ints. */
    private static final float KEYS = 0x1p32f;

    public final Layer layer;
    public final int index;
    final boolean overlay;
    public final SortOrder order;
    /** 1 if what is farther right is in front, or -1. */
    public final float signX;
    /** 1 if what is lower is in front, or -1. */
    public final float signY;
    /** A rounded sort key in the high half and a quad's number in the low half. */
    long[] entries = new long[0];

    public int count;

    /** How many more quads the layer has, which have no entry because each continues a run. */
    public int unsorted;

    /** Whether a quad may have the largest or smallest float as its y, which counts even in an unsorted layer. */
    public boolean hasExtremes;

    /** Pixels per world unit. */
    public float pixelScale;

    /** Of the turn of the camera that it is seen through. */
    public float cos;

    public float sin;

    public final CullBox shown = new CullBox();

    /** A copy of the box's y, which saves each added quad a load. */
    private float centerY;

    private float keyScale;

    LayerQueue(Layer layer, int index, SortOrder order) {
        this.layer = layer;
        this.index = index;
        overlay = layer.equals(Layer.OVERLAY);
        this.order = order;
        signX = order == SortOrder.BOTTOM_RIGHT || order == SortOrder.TOP_RIGHT ? 1 : -1;
        signY = order == SortOrder.BOTTOM_RIGHT || order == SortOrder.BOTTOM_LEFT ? 1 : -1;
    }

    /** Empties the queue, and takes the world's box around what is shown. */
    public void begin(float x, float y, float reachX, float reachY) {
        count = 0;
        unsorted = 0;
        hasExtremes = false;
        shown.x = x;
        shown.y = y;
        centerY = y;
        // Wider than any rounding here or on the GPU, so that culling changes no pixel.
        shown.halfWidth = reachX * 1.0001f + 4 * Math.ulp(x);
        shown.halfHeight = reachY * 1.0001f + 4 * Math.ulp(y);
        // The keys span one and a half screens. A finite scale keeps NaN out of them.
        keyScale = signY * Math.max(Float.MIN_NORMAL, Math.min(Float.MAX_VALUE, KEYS / (3 * shown.halfHeight)));
    }

    public void reserve(int more) {
        if (count + more > entries.length) {
            entries = Arrays.copyOf(entries, 2 * (count + more));
        }
    }

    public void add(int quad, float sortY) {
        entries[count++] = entry(quad, sortY);
    }

    /** Writes an entry so far after the last one, for which there must be room. */
    public void prepare(int ahead, int quad, float sortY) {
        entries[count + ahead] = entry(quad, sortY);
    }

    /** Adds so many entries that have been prepared. */
    public void addPrepared(int quads) {
        count += quads;
    }

    /** Adds consecutive quads, given the sort points of all. */
    public void addAll(int first, int quads, float[] sortYs) {
        reserve(quads);
        for (int i = 0; i < quads; i++) {
            prepare(i, first + i, sortYs[first + i]);
        }
        addPrepared(quads);
    }

    /** Each step from y to the key rounds or clamps but never reverses, so keys are equal or in the right order. */
    private long entry(int quad, float sortY) {
        return (long) (int) ((sortY - centerY) * keyScale) << 32 | quad;
    }
}
