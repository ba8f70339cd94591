package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A list of entities with their positions, which a {@link SpatialGrid} fills. Make one and use it for every search: it
 * keeps its memory. The body of a parallel loop may use it too, and each thread then sees what its own search found.
 */
public final class Neighbours {
    /** Its first {@link #size} hits are the results, as numbers of points in the {@link #source}. */
    final AreaSearch search = new AreaSearch();

    private final Points copies = new Points();

    /** A grid's points, or the copies. */
    Points source = copies;

    int size;

    private final Thread creator = Thread.currentThread();

    /**
     * The lists of the other threads, if one of them has searched in a parallel loop since the last search outside one.
     */
    private @Nullable ThreadLocal<Neighbours> inUseByOthers;

    private @Nullable ThreadLocal<Neighbours> ofOthers;

    /** An empty list. */
    public Neighbours() {}

    /** How many the last search found. */
    public int size() {
        return own().size;
    }

    /** The entity at an index from 0 to before {@link #size()}. */
    public long entity(int index) {
        Neighbours own = own();
        return own.source.entities[own.point(index)];
    }

    /** Its x in the world when the grid was rebuilt. */
    public float x(int index) {
        Neighbours own = own();
        return own.source.x(own.point(index));
    }

    /** Its y in the world when the grid was rebuilt. */
    public float y(int index) {
        Neighbours own = own();
        return own.source.y(own.point(index));
    }

    /** The list that a search on this thread is to fill. */
    Neighbours toFill(Entities world) {
        if (isOnOtherThread() && world.inParallelLoop()) {
            return (inUseByOthers != null ? inUseByOthers : shareAmongThreads()).get();
        }
        if (inUseByOthers != null && !world.inParallelLoop()) {
            inUseByOthers = null;
        }
        return this;
    }

    /** It locks, because the grid that it leaves may be rebuilt on another thread meanwhile. */
    synchronized void turnTo(Points points) {
        source = points;
        size = 0;
    }

    /** Stops depending on these points, if it does. */
    @SuppressWarnings("ReferenceEquality")
    synchronized void copyResultsFrom(Points points) {
        if (source == points) {
            copies.gather(points, search.hits, size);
            for (int i = 0; i < size; i++) {
                search.hits[i] = i;
            }
            source = copies;
        }
    }

    private int point(int index) {
        return search.hits[Objects.checkIndex(index, size)];
    }

    private Neighbours own() {
        ThreadLocal<Neighbours> others = inUseByOthers;
        return others != null && isOnOtherThread() ? others.get() : this;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOnOtherThread() {
        return Thread.currentThread() != creator;
    }

    @SuppressWarnings("ThreadLocalUsage") // each list has its own for each thread
    private synchronized ThreadLocal<Neighbours> shareAmongThreads() {
        if (ofOthers == null) {
            ofOthers = ThreadLocal.withInitial(Neighbours::new);
        }
        inUseByOthers = ofOthers;
        return ofOthers;
    }
}
