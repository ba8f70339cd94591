package dev.phalanx.spatial;

import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Lists the numbers of the points in a circle or a rectangle, in rising order. It serves one thread. Each search adds
 * its hits after those that are there, so one can run while the hits of another are being visited.
 */
final class AreaSearch {
    /** Widens the cells that are looked at by more than the rounding of a distance. */
    private static final double REACH = 1 + 1e-9;

    /** Testing a whole crowd is faster than a search of its tree that finds one in so many of its points. */
    private static final int POINTS_A_HIT = 24;

    /** More candidates than a line has in most searches. */
    private static final int BURST = 12;

    int[] hits = new int[64];
    int size;

    private boolean isCircle;
    private double left;
    private double top;
    private double right;
    private double bottom;
    private double x;
    private double y;
    private double squaredRadius;

    void addCircle(GridCells cells, float centreX, float centreY, float radius) {
        isCircle = true;
        x = centreX;
        y = centreY;
        squaredRadius = (double) radius * radius;
        double reach = radius * REACH;
        add(cells, centreX - reach, centreY - reach, centreX + reach, centreY + reach);
    }

    void addRectangle(GridCells cells, float x1, float y1, float x2, float y2) {
        isCircle = false;
        add(cells, Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    }

    private void add(GridCells cells, double minX, double minY, double maxX, double maxY) {
        left = minX;
        top = minY;
        right = maxX;
        bottom = maxY;
        int firstColumn = cells.cellOf(minX);
        int endColumn = cells.cellOf(maxX) + 1;
        int endLine = cells.lineFrom(cells.cellOf(maxY) + 1);
        // The candidates of all lines are tested in one loop, whose misses of the cache overlap.
        int untested = size;
        for (int line = cells.lineFrom(cells.cellOf(minY)); line < endLine; line++) {
            int from = cells.start(line, firstColumn);
            int to = cells.start(line, endColumn);
            if (to - from < CrowdTrees.SMALLEST) {
                list(from, to);
            } else {
                keepInside(cells.points, untested);
                scanWithCrowds(cells.points, cells.crowds, from, to);
                untested = size;
            }
        }
        keepInside(cells.points, untested);
    }

    /** It writes more numbers than it keeps, since the end of a short loop is mispredicted. */
    private void list(int from, int to) {
        reserve(to - from + BURST);
        int[] numbers = hits;
        int at = size;
        int point = from;
        do {
            for (int i = 0; i < BURST; i++) {
                numbers[at + i] = point + i;
            }
            at += BURST;
            point += BURST;
        } while (point < to);
        size += to - from;
    }

    private void reserve(int more) {
        if (hits.length - size < more) {
            hits = IntArrays.grow(hits, size + more);
        }
    }

    private void keepInside(Points points, int from) {
        int[] numbers = hits;
        int count = from;
        for (int i = from, to = size; i < to; i++) {
            // Each is noted, and kept by adding to the count: a branch would often be mispredicted.
            int point = numbers[i];
            numbers[count] = point;
            count += oneIfInside(points, point);
        }
        size = count;
    }

    private void scan(Points points, int from, int to) {
        int untested = size;
        list(from, to);
        keepInside(points, untested);
    }

    private int oneIfInside(Points points, int point) {
        if (isCircle) {
            return (int) (~Double.doubleToRawLongBits(squaredRadius - points.squaredDistance(point, x, y)) >>> 63);
        }
        float atX = points.x(point);
        float atY = points.y(point);
        return atX >= left && atX <= right && atY >= top && atY <= bottom ? 1 : 0;
    }

    private void scanWithCrowds(Points points, CrowdTrees crowds, int from, int to) {
        int scanned = from;
        for (int crowd = crowds.from(from); crowd < crowds.count() && crowds.start(crowd) < to; crowd++) {
            int start = crowds.start(crowd);
            int end = crowds.end(crowd);
            scan(points, scanned, start);
            int before = size;
            reserve(end - start);
            if (descend(points, crowds, crowds.root(crowd), start, end, before + (end - start) / POINTS_A_HIT)) {
                IntArrays.quickSort(hits, before, size);
                scanned = end;
            } else {
                size = before;
                scanned = start;
            }
        }
        scan(points, scanned, to);
    }

    /** Adds a node's hits in any order, but gives up when there are more than {@code most} in all. */
    private boolean descend(Points points, CrowdTrees crowds, int node, int from, int to, int most) {
        if (isCircle
                ? crowds.squaredDistance(node, x, y) > squaredRadius
                : !crowds.overlaps(node, left, top, right, bottom)) {
            return true;
        }
        if (CrowdTrees.isLeaf(from, to)) {
            for (int i = from; i < to; i++) {
                hits[size] = crowds.member(i);
                size += oneIfInside(points, crowds.member(i));
            }
            return size <= most;
        }
        int middle = CrowdTrees.middle(from, to);
        return descend(points, crowds, node + 1, from, middle, most)
                && descend(points, crowds, crowds.secondChild(node), middle, to, most);
    }
}
