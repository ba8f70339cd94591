package dev.phalanx.render.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Many quads as one array for each of their values, for {@link QuadSink#addAll}. It only refers to the caller's arrays,
 * and can be used again and again. The values mean what they do for {@link QuadSink#add(float, float, float, float,
 * float, float)}. A few hundred quads at a time are quickest, since they stay in the processor's cache.
 */
public final class QuadColumns {
    private static final float[] NONE = new float[0];

    private float[] centerX = NONE;
    private float[] centerY = NONE;
    private float[] rightX = NONE;
    private float[] rightY = NONE;
    private float[] downX = NONE;
    private float[] downY = NONE;
    private int[] colors = new int[0];
    private int @Nullable [] looks;
    private boolean culled = true;

    /** Columns that hold no quads yet. */
    public QuadColumns() {}

    /** Sets the quads' centres. */
    public QuadColumns setCenters(float[] x, float[] y) {
        centerX = Objects.requireNonNull(x, "the centres' x is null");
        centerY = Objects.requireNonNull(y, "the centres' y is null");
        return this;
    }

    /** Sets the ways from the centres to the middles of the right edges. */
    public QuadColumns setRights(float[] x, float[] y) {
        rightX = Objects.requireNonNull(x, "the right axes' x is null");
        rightY = Objects.requireNonNull(y, "the right axes' y is null");
        return this;
    }

    /** Sets the ways from the centres to the middles of the lower edges. */
    public QuadColumns setDowns(float[] x, float[] y) {
        downX = Objects.requireNonNull(x, "the down axes' x is null");
        downY = Objects.requireNonNull(y, "the down axes' y is null");
        return this;
    }

    /** Sets the tint or fill of each quad, as {@code 0xRRGGBBAA}. */
    public QuadColumns setColors(int[] rgba) {
        colors = Objects.requireNonNull(rgba, "the colours are null");
        return this;
    }

    /** Gives each quad a number from {@link QuadSink#saveLook}. With null all get the sink's present look. */
    public QuadColumns setLooks(int @Nullable [] numbers) {
        looks = numbers;
        return this;
    }

    /**
     * Says whether the sink tests each quad, and drops those that are off the screen, have no alpha or are not finite.
     * It does at first. If nearly all are seen anyway, it is quicker to leave the others to the graphics card.
     */
    public QuadColumns setCulled(boolean testsEach) {
        culled = testsEach;
        return this;
    }

    /** How many quads there are values for: the length of the shortest array. */
    public int capacity() {
        int centers = Math.min(centerX.length, centerY.length);
        int axes = Math.min(Math.min(rightX.length, rightY.length), Math.min(downX.length, downY.length));
        int paints = looks == null ? colors.length : Math.min(colors.length, looks.length);
        return Math.min(Math.min(centers, axes), paints);
    }

    /** The x of the centres. */
    public float[] centerX() {
        return centerX;
    }

    /** The y of the centres. */
    public float[] centerY() {
        return centerY;
    }

    /** The x of the right axes. */
    public float[] rightX() {
        return rightX;
    }

    /** The y of the right axes. */
    public float[] rightY() {
        return rightY;
    }

    /** The x of the down axes. */
    public float[] downX() {
        return downX;
    }

    /** The y of the down axes. */
    public float[] downY() {
        return downY;
    }

    /** The colours. */
    public int[] colors() {
        return colors;
    }

    /** The looks, or null. */
    public int @Nullable [] looks() {
        return looks;
    }

    /** Whether the sink tests each quad. */
    public boolean isCulled() {
        return culled;
    }
}
