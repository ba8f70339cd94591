package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A list of entities with their positions, which a {@link SpatialGrid} fills. Make one and use it for every search: it
 * keeps its memory. The body of a parallel loop may use it too, and each thread then sees what its own search found.
 */
public final class Neighbours {
    final Points points = new Points();
    final AreaSearch search = new AreaSearch();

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
        Points own = own();
        return own.entities[Objects.checkIndex(index, own.size)];
    }

    /** Its x in the world when the grid was rebuilt. */
    public float x(int index) {
        Points own = own();
        return own.x(Objects.checkIndex(index, own.size));
    }

    /** Its y in the world when the grid was rebuilt. */
    public float y(int index) {
        Points own = own();
        return own.y(Objects.checkIndex(index, own.size));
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

    private Points own() {
        ThreadLocal<Neighbours> others = inUseByOthers;
        return others != null && isOnOtherThread() ? others.get().points : points;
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
