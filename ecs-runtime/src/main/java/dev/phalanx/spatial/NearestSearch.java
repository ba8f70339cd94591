package dev.phalanx.spatial;

import java.util.function.LongPredicate;

/** Finds the nearest of a grid's points. It keeps no state of a search, so searches may nest and run on any thread. */
final class NearestSearch {
    static final int NONE = -1;

    /** Decides whether the entity at a point counts. */
    interface Judge {
        boolean passes(int point, LongPredicate test);
    }

    private final GridCells cells;
    private final Points points;
    private final CrowdTrees crowds;
    private final Judge judge;

    NearestSearch(GridCells cells, Judge judge) {
        this.cells = cells;
        this.judge = judge;
        points = cells.points;
        crowds = cells.crowds;
    }

    /** The number of the point, or none. Of several as near, it is the one with the lowest id. */
    int find(float x, float y, float radius, LongPredicate test) {
        int column = cells.cellOf(x);
        int row = cells.cellOf(y);
        double limit = (double) radius * radius;
        int best = NONE;
        int below = cells.lineFrom(row);
        int above = below - 1;
        // Lines are taken nearest first, until the next is farther away than the best point.
        while (above >= 0 || below < cells.lines()) {
            double up = above >= 0 ? cells.gap(cells.rowOf(above), row, y) : Double.POSITIVE_INFINITY;
            double down = below < cells.lines() ? cells.gap(cells.rowOf(below), row, y) : Double.POSITIVE_INFINITY;
            double gapY = down <= up ? down : up;
            if (gapY * gapY > limit) {
                break;
            }
            int line = down <= up ? below++ : above--;
            int middle = cells.start(line, column);
            for (int step = 1; step >= -1; step -= 2) {
                int stop = step > 0 ? cells.start(line + 1) : cells.start(line) - 1;
                for (int i = step > 0 ? middle : middle - 1; i != stop; i += step) {
                    double squared = points.squaredDistance(i, x, y);
                    double gapX = squared > limit ? cells.gap(cells.columnOf(i), column, x) : 0;
                    if (gapX * gapX + gapY * gapY > limit) {
                        break;
                    }
                    int crowd = crowds.at(i);
                    if (crowd != CrowdTrees.NONE) {
                        best = descend(
                                crowds.root(crowd), crowds.start(crowd), crowds.end(crowd), x, y, limit, best, test);
                        limit = limitAfter(best, x, y, limit);
                        i = step > 0 ? crowds.end(crowd) - 1 : crowds.start(crowd);
                    } else if (beats(squared, points.entities[i], limit, best) && judge.passes(i, test)) {
                        best = i;
                        limit = squared;
                    }
                }
            }
        }
        return best;
    }

    /** The better of the best so far, which lies at {@code limit} if there is one, and the best under a node. */
    private int descend(int node, int from, int to, float x, float y, double limit, int sofar, LongPredicate test) {
        if (!beats(crowds.squaredDistance(node, x, y), crowds.lowestId(node), limit, sofar)) {
            return sofar;
        }
        int best = sofar;
        if (CrowdTrees.isLeaf(from, to)) {
            double least = limit;
            for (int i = from; i < to; i++) {
                int point = crowds.member(i);
                double squared = points.squaredDistance(point, x, y);
                if (beats(squared, points.entities[point], least, best) && judge.passes(point, test)) {
                    best = point;
                    least = squared;
                }
            }
            return best;
        }
        int middle = CrowdTrees.middle(from, to);
        int first = node + 1;
        int second = crowds.secondChild(node);
        int order = Double.compare(crowds.squaredDistance(first, x, y), crowds.squaredDistance(second, x, y));
        if (order < 0 || (order == 0 && crowds.lowestId(first) < crowds.lowestId(second))) {
            best = descend(first, from, middle, x, y, limit, best, test);
            return descend(second, middle, to, x, y, limitAfter(best, x, y, limit), best, test);
        }
        best = descend(second, middle, to, x, y, limit, best, test);
        return descend(first, from, middle, x, y, limitAfter(best, x, y, limit), best, test);
    }

    private boolean beats(double squared, long id, double limit, int best) {
        return squared < limit || (squared == limit && (best == NONE || id < points.entities[best]));
    }

    private double limitAfter(int best, float x, float y, double limit) {
        return best == NONE ? limit : points.squaredDistance(best, x, y);
    }
}
