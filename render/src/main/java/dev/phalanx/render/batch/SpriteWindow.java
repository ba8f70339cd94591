package dev.phalanx.render.batch;

/**
 * A window of sprites on its way to becoming quads, an array per value. Each step is a short loop without a call, which
 * the JIT keeps in registers and often vectorises; one loop over all the arrays takes twice as long.
 */
final class SpriteWindow {
    /** In place of the flags of a sprite that is not drawn. */
    static final int SKIPPED = -1;

    final int[] flags = new int[Poses.WINDOW];
    final int[] corners = new int[Poses.WINDOW];
    final int[] sizes = new int[Poses.WINDOW];
    final int[] colors = new int[Poses.WINDOW];
    final int[] flashes = new int[Poses.WINDOW];
    final float[] widths = new float[Poses.WINDOW];
    final float[] heights = new float[Poses.WINDOW];
    /** At first the sort offsets. */
    final float[] sortX = new float[Poses.WINDOW];

    final float[] sortY = new float[Poses.WINDOW];
    final long[] entities = new long[Poses.WINDOW];

    /** Its positions and axes become the quads' centres and half axes. */
    private final Poses poses;
    /** Half the size of a sprite's box in the world; NaN if that or its sort point is not finite. */
    private final float[] reachX = new float[Poses.WINDOW];

    private final float[] reachY = new float[Poses.WINDOW];
    private final int[] kept = new int[Poses.WINDOW];

    SpriteWindow(Poses poses) {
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
    void emit(int count, LayerQueues layers, Quads quads) {
        layers.reserve(count);
        int keptCount = cull(count, layers.backToFront, quads);
        if (keptCount < count) {
            closeGaps(keptCount);
        }
        quads.reserve(keptCount);
        int first = quads.count;
        writeGeometry(quads, first, keptCount);
        writeLooks(quads, first, keptCount);
        System.arraycopy(sortX, 0, quads.sortX, first, keptCount);
        System.arraycopy(sortY, 0, quads.sortY, first, keptCount);
        System.arraycopy(entities, 0, quads.entities, first, keptCount);
        quads.count += keptCount;
    }

    private int cull(int count, LayerQueue[] queues, Quads quads) {
        int first = quads.count;
        int keptCount = 0;
        for (int i = 0; i < count; i++) {
            float x = poses.x[i];
            float y = poses.y[i];
            if (flags[i] != SKIPPED) {
                LayerQueue queue = queues[flags[i] & Quads.LAYER];
                if (queue.shows(x, y, reachX[i], reachY[i])) {
                    queue.add(first + keptCount, sortY[i]);
                    kept[keptCount++] = i;
                } else if (x * 0 * y * reachX[i] * reachY[i] == 0) {
                    quads.culled++;
                } else {
                    quads.invalid++;
                }
            }
        }
        return keptCount;
    }

    private void closeGaps(int keptCount) {
        for (int k = 0; k < keptCount; k++) {
            int i = kept[k];
            poses.copy(i, k);
            flags[k] = flags[i];
            corners[k] = corners[i];
            sizes[k] = sizes[i];
            colors[k] = colors[i];
            flashes[k] = flashes[i];
            sortX[k] = sortX[i];
            sortY[k] = sortY[i];
            entities[k] = entities[i];
        }
    }

    private void writeGeometry(Quads quads, int first, int count) {
        for (int i = 0; i < count; i++) {
            quads.putGeometry(first + i, poses.x[i], poses.y[i], poses.a[i], poses.b[i], poses.c[i], poses.d[i]);
        }
    }

    private void writeLooks(Quads quads, int first, int count) {
        int allFlags = 0;
        for (int i = 0; i < count; i++) {
            quads.putLooks(first + i, colors[i], flags[i], corners[i], sizes[i], flashes[i]);
            allFlags |= flags[i];
        }
        quads.allFlags |= allFlags;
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
