package dev.phalanx.render.pipeline.place;

import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import java.util.Arrays;

/**
 * A window of sprites on its way to becoming quads, an array per value. Each step is a short loop without a call, which
 * the JIT keeps in registers and often vectorises; one loop over all the arrays takes twice as long.
 */
final class SpriteWindow {
    /** In place of the flags of a sprite that is not drawn. */
    static final int SKIPPED = -1;

    private static final float[] ZEROS = new float[PoseWindow.WINDOW];

    final int[] flags = new int[PoseWindow.WINDOW];
    final int[] colors = new int[PoseWindow.WINDOW];
    final float[] widths = new float[PoseWindow.WINDOW];
    final float[] heights = new float[PoseWindow.WINDOW];
    /** At first the sort offsets. */
    final float[] sortX = new float[PoseWindow.WINDOW];

    final float[] sortY = new float[PoseWindow.WINDOW];

    /** Whether some sprite has a sheet, a flash or a fit. Only then are the next three arrays filled. */
    boolean detailed;

    final int[] frameCorners = new int[PoseWindow.WINDOW];
    final int[] frameSizes = new int[PoseWindow.WINDOW];
    final int[] flashes = new int[PoseWindow.WINDOW];

    private final LayerQueues layers;
    private final QuadBuffer quads;
    private final SpriteFitReader fits;
    private final PictureHistory history;
    /** Its positions and axes become the quads' centres and half axes. */
    private final PoseWindow poses;
    /** Half the size of a sprite's box in the world; NaN if that or its sort point is not finite. */
    private final float[] reachX = new float[PoseWindow.WINDOW];

    private final float[] reachY = new float[PoseWindow.WINDOW];
    private final float[] outside = new float[PoseWindow.WINDOW];
    private final CullBox around = new CullBox();
    /** Whether the last window was, which is the best guess for the next. It changes no result. */
    private boolean mostlyCulled;

    SpriteWindow(PoseWindow poses, LayerQueues layers, QuadBuffer quads, SpriteFitReader fits, PictureHistory history) {
        this.fits = fits;
        this.history = history;
        this.layers = layers;
        this.quads = quads;
        this.poses = poses;
    }

    void measure(int count) {
        add(poses.x, sortX, count);
        add(poses.y, sortY, count);
        scaleByHalf(widths, poses.a, poses.b, count);
        scaleByHalf(heights, poses.c, poses.d, count);
        for (int i = 0; poses.anchored && i < count; i++) {
            poses.x[i] += poses.a[i] * poses.shiftX[i] + poses.c[i] * poses.shiftY[i];
            poses.y[i] += poses.b[i] * poses.shiftX[i] + poses.d[i] * poses.shiftY[i];
        }
        findReaches(poses.a, poses.c, sortX, reachX, count);
        findReaches(poses.b, poses.d, sortY, reachY, count);
    }

    /** Queues the sprites that are on screen, and appends their quads. */
    void emit(long[] entities, int from, int count, boolean noneSkipped) {
        layers.reserve(count);
        quads.reserve(detailed ? 2 * count : count);
        CullBox box = layers.common;
        int culledBefore = quads.culled;
        if (mostlyCulled) {
            emitNear(entities, from, count);
        } else if (noneSkipped
                && !detailed
                && areAllInside(poses.x, reachX, box.x, box.halfWidth, count)
                && areAllInside(poses.y, reachY, box.y, box.halfHeight, count)) {
            emitAll(entities, from, count);
        } else {
            emitShown(entities, from, count);
        }
        mostlyCulled = quads.culled - culledBefore > count / 2;
    }

    private boolean areAllInside(float[] centers, float[] reaches, float middle, float half, int count) {
        for (int i = 0; i < count; i++) {
            // Zero inside, more outside, and NaN for what is not finite.
            float beyond = Math.abs(centers[i] - middle) - half;
            outside[i] = beyond + Math.abs(beyond) + reaches[i] * 0;
        }
        return Arrays.equals(outside, 0, count, ZEROS, 0, count);
    }

    private void emitAll(long[] entities, int from, int count) {
        int first = quads.count;
        queueAll(first, count);
        writeAll(first, count);
        System.arraycopy(sortX, 0, quads.sortX, first, count);
        System.arraycopy(sortY, 0, quads.sortY, first, count);
        System.arraycopy(entities, from, quads.entities, first, count);
        quads.count += count;
        history.addAll(entities, from, flags, count);
    }

    private void queueAll(int first, int count) {
        LayerQueue[] queues = layers.backToFront;
        int allFlags = 0;
        for (int i = 0; i < count; i++) {
            queues[flags[i] & QuadBuffer.LAYER].add(first + i, sortY[i]);
            allFlags |= flags[i];
        }
        quads.allFlags |= allFlags;
    }

    private void writeAll(int first, int count) {
        for (int i = 0; i < count; i++) {
            quads.put(
                    first + i,
                    poses.x[i],
                    poses.y[i],
                    poses.a[i],
                    poses.b[i],
                    poses.c[i],
                    poses.d[i],
                    colors[i],
                    flags[i]);
        }
    }

    private void emitShown(long[] entities, int from, int count) {
        for (int i = 0; i < count; i++) {
            if (flags[i] != SKIPPED) {
                emitIfShown(i, entities[from + i]);
            }
        }
    }

    /** Where few are on screen, a vectorised test spares the others two branches that are hard to predict. */
    private void emitNear(long[] entities, int from, int count) {
        long layerBits = 0;
        for (int i = 0; i < count; i++) {
            layerBits |= flags[i] == SKIPPED ? 0 : 1L << (flags[i] & QuadBuffer.LAYER);
        }
        if (layerBits == 0) {
            return;
        }
        layers.findBoxAround(layerBits, around);
        Arrays.fill(outside, 0, count, 0);
        addGaps(poses.x, reachX, around.x, around.halfWidth, count);
        addGaps(poses.y, reachY, around.y, around.halfHeight, count);
        int far = 0;
        for (int i = 0; i < count; i++) {
            if (flags[i] == SKIPPED) {
                continue;
            }
            if (outside[i] > 0) {
                far++;
            } else {
                emitIfShown(i, entities[from + i]);
            }
        }
        quads.culled += far;
    }

    private void addGaps(float[] centers, float[] reaches, float middle, float half, int count) {
        for (int i = 0; i < count; i++) {
            // Zero if it may be shown, more if it is clear of the box, and NaN for what is not finite.
            float gap = Math.abs(centers[i] - middle) - reaches[i] * 1.0001f - half;
            outside[i] += gap + Math.abs(gap) + gap * 0;
        }
    }

    private void emitIfShown(int i, long entity) {
        LayerQueue queue = layers.backToFront[flags[i] & QuadBuffer.LAYER];
        float x = poses.x[i];
        float y = poses.y[i];
        if (queue.shown.meets(x, y, reachX[i], reachY[i])) {
            int quad = quads.count++;
            queue.add(quad, sortY[i]);
            quads.putSortData(quad, sortX[i], sortY[i], entity);
            quads.put(
                    quad,
                    x,
                    y,
                    poses.a[i],
                    poses.b[i],
                    poses.c[i],
                    poses.d[i],
                    colors[i],
                    flags[i] | (detailed ? QuadBuffer.SECOND_ENTRY : 0));
            quads.allFlags |= quads.flags(quad);
            history.add(entity, quads.flags(quad), frameCorners[i], frameSizes[i]);
            if (detailed) {
                putSecondEntry(i, quads.count++);
            }
        } else if (x * 0 * y * reachX[i] * reachY[i] == 0) {
            quads.culled++;
        } else {
            quads.invalid++;
        }
    }

    private void putSecondEntry(int i, int entry) {
        quads.putFrame(entry, frameCorners[i], frameSizes[i], flashes[i]);
        if ((flags[i] & QuadBuffer.FITTED) != 0) {
            fits.write(i, widths[i], heights[i], quads.data, entry);
        }
    }

    private static void add(float[] values, float[] sums, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += values[i];
        }
    }

    private static void scaleByHalf(float[] lengths, float[] axisX, float[] axisY, int count) {
        for (int i = 0; i < count; i++) {
            float half = 0.5f * lengths[i];
            axisX[i] *= half;
            axisY[i] *= half;
        }
    }

    private static void findReaches(float[] first, float[] second, float[] sortPoints, float[] reaches, int count) {
        for (int i = 0; i < count; i++) {
            float reach = Math.abs(first[i]) + Math.abs(second[i]);
            reaches[i] = reach + reach * 0 * sortPoints[i];
        }
    }
}
