package dev.phalanx.spatial;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * A k-d tree for each cell that holds a crowd, so that a search need not test all of it. The points stay where they
 * are, and a tree orders only their numbers. Its nodes are numbered parents first, and each halves its range of those.
 */
final class CrowdTrees {
    /** Fewer points than this are tested faster than a tree is built and searched. */
    static final int SMALLEST = 128;

    static final int NONE = -1;

    private static final int LARGEST_LEAF = 16;

    private final Points points;

    // By crowd, in the order of their points.
    private int[] starts = {};
    private int[] ends = {};
    private int[] roots = {};
    private int count;

    /** Within each crowd's range, the numbers of its points in the order of its tree. */
    private int[] members = {};

    // By node: the left, top, right and bottom of its points, the lowest of their ids, and its second child.
    private float[] bounds = {};
    private long[] lowestIds = {};
    private int[] secondChildren = {};
    private int nodes;

    CrowdTrees(Points points) {
        this.points = points;
    }

    static boolean isLeaf(int from, int to) {
        return to - from <= LARGEST_LEAF;
    }

    static int middle(int from, int to) {
        return (from + to) >>> 1;
    }

    int count() {
        return count;
    }

    /** The first crowd that holds this point or a later one, or {@link #count()}. */
    int from(int point) {
        return SortedRuns.bisect(ends, 0, count, point + 1);
    }

    /** The crowd that holds a point, or none. */
    int at(int point) {
        int crowd = from(point);
        return crowd < count && starts[crowd] <= point ? crowd : NONE;
    }

    int start(int crowd) {
        return starts[crowd];
    }

    int end(int crowd) {
        return ends[crowd];
    }

    int root(int crowd) {
        return roots[crowd];
    }

    int member(int position) {
        return members[position];
    }

    /** The first child is the next node. */
    int secondChild(int node) {
        return secondChildren[node];
    }

    long lowestId(int node) {
        return lowestIds[node];
    }

    /** It is no more than {@link Points#squaredDistance} gives for any point of the node. */
    double squaredDistance(int node, double x, double y) {
        double dx = gap(bounds[4 * node], bounds[4 * node + 2], x);
        double dy = gap(bounds[4 * node + 1], bounds[4 * node + 3], y);
        return dx * dx + dy * dy;
    }

    boolean overlaps(int node, double left, double top, double right, double bottom) {
        return bounds[4 * node] <= right
                && bounds[4 * node + 1] <= bottom
                && bounds[4 * node + 2] >= left
                && bounds[4 * node + 3] >= top;
    }

    void clear() {
        count = 0;
        nodes = 0;
    }

    /** Takes the points of one cell, which must come after those that it had before. */
    void addIfCrowd(int from, int to) {
        if (to - from < SMALLEST) {
            return;
        }
        starts = IntArrays.grow(starts, count + 1);
        ends = IntArrays.grow(ends, count + 1);
        roots = IntArrays.grow(roots, count + 1);
        members = IntArrays.grow(members, to);
        for (int point = from; point < to; point++) {
            members[point] = point;
        }
        starts[count] = from;
        ends[count] = to;
        roots[count++] = build(from, to);
    }

    private static double gap(float low, float high, double coordinate) {
        return coordinate < low ? low - coordinate : coordinate > high ? coordinate - high : 0;
    }

    private int build(int from, int to) {
        int node = nodes++;
        bounds = FloatArrays.grow(bounds, 4 * nodes);
        lowestIds = LongArrays.grow(lowestIds, nodes);
        secondChildren = IntArrays.grow(secondChildren, nodes);
        measure(node, from, to);
        if (!isLeaf(from, to)) {
            boolean isTall = bounds[4 * node + 3] - bounds[4 * node + 1] > bounds[4 * node + 2] - bounds[4 * node];
            select(from, to - 1, middle(from, to), isTall ? 1 : 0);
            build(from, middle(from, to));
            int second = build(middle(from, to), to);
            secondChildren[node] = second;
        }
        return node;
    }

    private void measure(int node, int from, int to) {
        float left = Float.MAX_VALUE;
        float top = Float.MAX_VALUE;
        float right = -Float.MAX_VALUE;
        float bottom = -Float.MAX_VALUE;
        long lowestId = Long.MAX_VALUE;
        for (int i = from; i < to; i++) {
            float x = points.x(members[i]);
            float y = points.y(members[i]);
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = y < top ? y : top;
            bottom = y > bottom ? y : bottom;
            lowestId = Math.min(lowestId, points.entities[members[i]]);
        }
        bounds[4 * node] = left;
        bounds[4 * node + 1] = top;
        bounds[4 * node + 2] = right;
        bounds[4 * node + 3] = bottom;
        lowestIds[node] = lowestId;
    }

    /** Hoare's selection: no member before {@code rank} then lies farther along an axis than one from there on. */
    private void select(int first, int last, int rank, int axis) {
        float[] positions = points.positions;
        int low = first;
        int high = last;
        // A scattered pivot, since the order of a query often follows a pattern in space.
        for (long dice = rank; low < high; ) {
            dice = dice * 0x5851F42D4C957F2DL + 1;
            float pivot = positions[2 * members[low + (int) (((dice >>> 32) * (high - low + 1)) >>> 32)] + axis];
            int up = low;
            int down = high;
            while (up <= down) {
                while (positions[2 * members[up] + axis] < pivot) {
                    up++;
                }
                while (positions[2 * members[down] + axis] > pivot) {
                    down--;
                }
                if (up <= down) {
                    IntArrays.swap(members, up++, down--);
                }
            }
            low = down < rank ? up : low;
            high = rank < up ? down : high;
        }
    }
}
