package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.ecs.Transient;
import dev.phalanx.ecs.World;
import java.util.Objects;
import java.util.function.LongPredicate;

/**
 * Finds entities by where they are. {@link #rebuild} notes the world position of each match of a query, and searches
 * answer from those points until the next rebuild. The world has no edge, and empty space costs nothing.
 *
 * <p>Points on the edge of a circle or rectangle are inside. An entity that has been destroyed since the rebuild is
 * never found. Results come cell by cell, in rows from the top and from left to right, and within a cell in the query's
 * order. A grid is not part of a snapshot or save, so a deterministic game rebuilds it in each step that searches it.
 *
 * <p>A search changes nothing and allocates nothing. It may run in a parallel loop and inside another search. A rebuild
 * must not overlap a search. A NaN, a negative radius or an infinite centre is an {@link IllegalArgumentException}.
 */
@Transient
public final class SpatialGrid {
    /** Receives what a search finds. It may edit the world and search again. */
    @FunctionalInterface
    public interface Visitor {
        /** Gets an entity, and its position in the world when the grid was rebuilt. */
        void visit(long entity, float x, float y);
    }

    /** Widens the cells that are looked at by more than the rounding of a distance. */
    private static final double REACH = 1 + 1e-9;

    private final Entities world;
    private final WorldPositions positions;
    private final GridCells cells;
    private final Neighbours points;
    private int rebuilds;

    /**
     * An empty grid over this world's transforms.
     *
     * @param cellSize the side of a cell in world units; the usual radius of a search is a good one
     */
    public SpatialGrid(World world, float cellSize) {
        this(world, new WorldPositions(world, world.mapper(Transform.class), new WorldTransforms(world)), cellSize);
    }

    /** The same for a system, which thereby declares that it reads {@link Transform}. */
    public SpatialGrid(SystemContext context, float cellSize) {
        this(
                context.entities(),
                new WorldPositions(context.entities(), context.read(Transform.class), new WorldTransforms(context)),
                cellSize);
    }

    private SpatialGrid(Entities world, WorldPositions positions, float cellSize) {
        if (!(cellSize > 0 && Float.isFinite(cellSize))) {
            throw new IllegalArgumentException("a grid's cell size must be positive and finite, not " + cellSize);
        }
        this.world = world;
        this.positions = positions;
        cells = new GridCells(cellSize);
        points = cells.points;
    }

    /**
     * Replaces the contents by the query's matches, each at its {@link Transform} composed with those of its ancestors.
     * One whose position is NaN or infinite is left out. The time is linear in the matches, and memory is reused.
     *
     * @throws IllegalStateException in the body of a parallel loop, with any number of threads
     */
    public void rebuild(Query query) {
        if (world.inParallelLoop()) {
            throw new IllegalStateException("a forEachParallel body cannot rebuild a grid; rebuild it before the loop");
        }
        cells.sort(positions.of(Objects.requireNonNull(query, "the query is null")));
        rebuilds++;
    }

    /** How many entities the last rebuild took in. */
    public int size() {
        return points.size;
    }

    /** Visits the entities at most {@code radius} from a point. The radius may be infinite. */
    public void forEachInRadius(float x, float y, float radius, Visitor visitor) {
        requireCircle(x, y, radius);
        Objects.requireNonNull(visitor, "the visitor is null");
        double reach = radius * REACH;
        double limit = (double) radius * radius;
        int left = cells.cellOf(x - reach);
        int right = cells.cellOf(x + reach) + 1;
        int bottom = cells.cellOf(y + reach);
        for (int line = cells.lineFrom(cells.cellOf(y - reach)); cells.isUpTo(line, bottom); line++) {
            for (int i = cells.start(line, left), to = cells.start(line, right); i < to; i++) {
                if (squaredDistance(i, x, y) <= limit) {
                    visit(i, visitor);
                }
            }
        }
    }

    /**
     * Replaces the contents of {@code out} by what {@link #forEachInRadius} would visit, and returns it. This is the
     * faster form, and the loop over its result can add up in local variables.
     */
    public Neighbours findInRadius(float x, float y, float radius, Neighbours out) {
        requireCircle(x, y, radius);
        Neighbours own = Objects.requireNonNull(out, "the list to fill is null").toFill(world);
        double reach = radius * REACH;
        double limit = (double) radius * radius;
        int left = cells.cellOf(x - reach);
        int right = cells.cellOf(x + reach) + 1;
        int bottom = cells.cellOf(y + reach);
        int found = 0;
        for (int line = cells.lineFrom(cells.cellOf(y - reach)); cells.isUpTo(line, bottom); line++) {
            int from = cells.start(line, left);
            int to = cells.start(line, right);
            own.reserve(found + to - from);
            for (int i = from; i < to; i++) {
                // Each candidate is noted, and kept by the sign of a difference: a branch would often be mispredicted.
                own.entities[found] = i;
                found += (int) (~Double.doubleToRawLongBits(limit - squaredDistance(i, x, y)) >>> 63);
            }
        }
        resolve(own, found);
        return out;
    }

    /** Visits the entities in the rectangle between two corners, which may be in any order and infinitely far. */
    public void forEachInRectangle(float x1, float y1, float x2, float y2, Visitor visitor) {
        requireCorners(x1, y1, x2, y2);
        Objects.requireNonNull(visitor, "the visitor is null");
        float minX = Math.min(x1, x2);
        float minY = Math.min(y1, y2);
        float maxX = Math.max(x1, x2);
        float maxY = Math.max(y1, y2);
        int left = cells.cellOf(minX);
        int right = cells.cellOf(maxX) + 1;
        int bottom = cells.cellOf(maxY);
        for (int line = cells.lineFrom(cells.cellOf(minY)); cells.isUpTo(line, bottom); line++) {
            for (int i = cells.start(line, left), to = cells.start(line, right); i < to; i++) {
                if (points.xs[i] >= minX && points.xs[i] <= maxX && points.ys[i] >= minY && points.ys[i] <= maxY) {
                    visit(i, visitor);
                }
            }
        }
    }

    /** Replaces the contents of {@code out} by what {@link #forEachInRectangle} would visit, and returns it. */
    public Neighbours findInRectangle(float x1, float y1, float x2, float y2, Neighbours out) {
        requireCorners(x1, y1, x2, y2);
        Neighbours own = Objects.requireNonNull(out, "the list to fill is null").toFill(world);
        own.size = 0;
        forEachInRectangle(x1, y1, x2, y2, own.appender);
        return out;
    }

    /**
     * The entity nearest to a point and at most {@code radius} from it, or {@link Entity#NONE}. Of several as near, it
     * is the one with the lowest id. The radius may be infinite.
     */
    public long nearest(float x, float y, float radius) {
        return nearest(x, y, radius, entity -> true);
    }

    /** The same among those that pass a test, which is asked only about some of them and should change nothing. */
    public long nearest(float x, float y, float radius, LongPredicate test) {
        requireCircle(x, y, radius);
        Objects.requireNonNull(test, "the test is null");
        int column = cells.cellOf(x);
        int row = cells.cellOf(y);
        double limit = (double) radius * radius;
        int best = -1;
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
                    double squared = squaredDistance(i, x, y);
                    if (squared > limit) {
                        double gapX = cells.gap(cells.cellOf(points.xs[i]), column, x);
                        if (gapX * gapX + gapY * gapY > limit) {
                            break;
                        }
                    } else if ((squared < limit || best < 0 || points.entities[i] < points.entities[best])
                            && passes(i, test)) {
                        best = i;
                        limit = squared;
                    }
                }
            }
        }
        return best < 0 ? Entity.NONE : points.entities[best];
    }

    // In doubles, since the square of a float can overflow or vanish.
    private double squaredDistance(int point, double x, double y) {
        double dx = points.xs[point] - x;
        double dy = points.ys[point] - y;
        return dx * dx + dy * dy;
    }

    /** Turns the numbers of points, which a search has left in place of the entities, into the living of them. */
    private void resolve(Neighbours out, int found) {
        int alive = 0;
        for (int i = 0; i < found; i++) {
            int point = (int) out.entities[i];
            if (world.isAlive(points.entities[point])) {
                out.put(alive++, points.entities[point], points.xs[point], points.ys[point]);
            }
        }
        out.size = alive;
    }

    private void visit(int point, Visitor visitor) {
        if (world.isAlive(points.entities[point])) {
            int before = rebuilds;
            visitor.visit(points.entities[point], points.xs[point], points.ys[point]);
            requireNoRebuildSince(before);
        }
    }

    private boolean passes(int point, LongPredicate test) {
        int before = rebuilds;
        boolean passes = world.isAlive(points.entities[point]) && test.test(points.entities[point]);
        requireNoRebuildSince(before);
        return passes;
    }

    private void requireNoRebuildSince(int before) {
        if (rebuilds != before) {
            throw new IllegalStateException(
                    "the grid was rebuilt during a search of it; rebuild it before or after, or use a second grid");
        }
    }

    private static void requireCircle(float x, float y, float radius) {
        if (!(Float.isFinite(x) && Float.isFinite(y) && radius >= 0)) {
            throw badCircle(x, y, radius);
        }
    }

    private static IllegalArgumentException badCircle(float x, float y, float radius) {
        return new IllegalArgumentException(
                radius >= 0
                        ? "the centre of a search must be finite, not (" + x + ", " + y + ")"
                        : "the radius of a search must be 0 or more, not " + radius);
    }

    private static void requireCorners(float x1, float y1, float x2, float y2) {
        if (Float.isNaN(x1) || Float.isNaN(y1) || Float.isNaN(x2) || Float.isNaN(y2)) {
            throw new IllegalArgumentException("the corners of a search must be numbers, not (" + x1 + ", " + y1
                    + ") and (" + x2 + ", " + y2 + ")");
        }
    }
}
