package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A list of entities with their positions, which a {@link SpatialGrid} fills. Make one and use it for every search: it
 * keeps its memory. The body of a parallel loop may use it too, and each thread then sees what its own search found.
 */
public final class Neighbours {
    long[] entities = new long[16];
    float[] xs = new float[16];
    float[] ys = new float[16];
    int size;
    final SpatialGrid.Visitor appender = this::append;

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
        return own.entities[Objects.checkIndex(index, own.size)];
    }

    /** Its x in the world when the grid was rebuilt. */
    public float x(int index) {
        Neighbours own = own();
        return own.xs[Objects.checkIndex(index, own.size)];
    }

    /** Its y in the world when the grid was rebuilt. */
    public float y(int index) {
        Neighbours own = own();
        return own.ys[Objects.checkIndex(index, own.size)];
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

    void reserve(int capacity) {
        if (capacity > entities.length) {
            grow(capacity + capacity / 2);
        }
    }

    void put(int index, long entity, float x, float y) {
        entities[index] = entity;
        xs[index] = x;
        ys[index] = y;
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

    private void append(long entity, float x, float y) {
        reserve(size + 1);
        put(size++, entity, x, y);
    }

    private void grow(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        xs = Arrays.copyOf(xs, capacity);
        ys = Arrays.copyOf(ys, capacity);
    }
}
