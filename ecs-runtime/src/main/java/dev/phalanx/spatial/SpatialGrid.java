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
 * <p>A search changes nothing, and once warm it allocates nothing. It may run in a parallel loop and inside another
 * search. A rebuild must not overlap a search, nor another thread's reading of its results. A NaN, a negative radius or
 * an infinite centre is an {@link IllegalArgumentException}.
 */
@Transient
public final class SpatialGrid {
    /** Receives what a search finds. It may edit the world and search again. */
    @FunctionalInterface
    public interface Visitor {
        /** Gets an entity, and its position in the world when the grid was rebuilt. */
        void visit(long entity, float x, float y);
    }

    /** For the searches with a visitor, which have no list of their own. */
    private static final ThreadLocal<AreaSearch> SEARCHES = ThreadLocal.withInitial(AreaSearch::new);

    private final Entities world;
    private final WorldPositions positions;
    private final GridCells cells;
    private final Points points;
    private final NearestSearch nearest;
    private final ViewingLists viewers;
    private long lifeVersion;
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
        viewers = new ViewingLists(points);
        nearest = new NearestSearch(cells, this::passes);
    }

    /**
     * Replaces the contents by the query's matches, each at its {@link Transform} composed with those of its ancestors.
     * One whose position is NaN or infinite is left out. The time is about linear in the matches, and memory is reused.
     *
     * @throws IllegalStateException in the body of a parallel loop, with any number of threads
     */
    public void rebuild(Query query) {
        if (world.inParallelLoop()) {
            throw new IllegalStateException("a forEachParallel body cannot rebuild a grid; rebuild it before the loop");
        }
        viewers.releaseAll();
        long before = world.lifeVersion();
        cells.sort(positions.of(Objects.requireNonNull(query, "the query is null")));
        lifeVersion = before;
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
        AreaSearch search = SEARCHES.get();
        int from = search.size;
        search.addCircle(cells, x, y, radius);
        visitHits(search, from, visitor);
    }

    /**
     * Replaces the contents of {@code out} by what {@link #forEachInRadius} would visit, and returns it. This is the
     * faster form, and the loop over its result can add up in local variables.
     */
    public Neighbours findInRadius(float x, float y, float radius, Neighbours out) {
        requireCircle(x, y, radius);
        Neighbours own = Objects.requireNonNull(out, "the list to fill is null").toFill(world);
        boolean views = viewers.admit(own);
        own.search.addCircle(cells, x, y, radius);
        takeHits(own, views);
        return out;
    }

    /** Visits the entities in the rectangle between two corners, which may be in any order and infinitely far. */
    public void forEachInRectangle(float x1, float y1, float x2, float y2, Visitor visitor) {
        requireCorners(x1, y1, x2, y2);
        Objects.requireNonNull(visitor, "the visitor is null");
        AreaSearch search = SEARCHES.get();
        int from = search.size;
        search.addRectangle(cells, x1, y1, x2, y2);
        visitHits(search, from, visitor);
    }

    /** Replaces the contents of {@code out} by what {@link #forEachInRectangle} would visit, and returns it. */
    public Neighbours findInRectangle(float x1, float y1, float x2, float y2, Neighbours out) {
        requireCorners(x1, y1, x2, y2);
        Neighbours own = Objects.requireNonNull(out, "the list to fill is null").toFill(world);
        boolean views = viewers.admit(own);
        own.search.addRectangle(cells, x1, y1, x2, y2);
        takeHits(own, views);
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
        int best = nearest.find(x, y, radius, test);
        return best == NearestSearch.NONE ? Entity.NONE : points.entities[best];
    }

    /** Makes the living among the hits of a list's search its results. */
    private void takeHits(Neighbours out, boolean views) {
        int[] hits = out.search.hits;
        int count = out.search.size;
        out.search.size = 0;
        out.size = areAllAlive() ? count : keepLiving(hits, count);
        if (!views) {
            out.copyResultsFrom(points);
        }
    }

    private int keepLiving(int[] hits, int count) {
        int living = 0;
        for (int i = 0; i < count; i++) {
            if (world.isAlive(points.entities[hits[i]])) {
                hits[living++] = hits[i];
            }
        }
        return living;
    }

    private void visitHits(AreaSearch search, int from, Visitor visitor) {
        int before = rebuilds;
        int[] hits = search.hits;
        try {
            for (int i = from, to = search.size; i < to; i++) {
                int point = hits[i];
                if (isAlive(point)) {
                    visitor.visit(points.entities[point], points.x(point), points.y(point));
                    requireNoRebuildSince(before);
                }
            }
        } finally {
            search.size = from;
        }
    }

    private boolean areAllAlive() {
        return world.lifeVersion() == lifeVersion;
    }

    private boolean isAlive(int point) {
        return areAllAlive() || world.isAlive(points.entities[point]);
    }

    private boolean passes(int point, LongPredicate test) {
        int before = rebuilds;
        boolean passes = isAlive(point) && test.test(points.entities[point]);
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
