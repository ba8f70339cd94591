package dev.phalanx.spatial;

import java.util.Arrays;
import java.util.Objects;

/**
 * A list of entities with their positions, which a {@link SpatialGrid} fills. Make one and use it for every search: it
 * keeps its memory. It is for one thread at a time.
 */
public final class Neighbours {
    long[] entities = new long[16];
    float[] xs = new float[16];
    float[] ys = new float[16];
    int size;
    final SpatialGrid.Visitor appender = this::append;

    /** An empty list. */
    public Neighbours() {}

    /** How many the last search found. */
    public int size() {
        return size;
    }

    /** The entity at an index from 0 to before {@link #size()}. */
    public long entity(int index) {
        return entities[Objects.checkIndex(index, size)];
    }

    /** Its x in the world when the grid was rebuilt. */
    public float x(int index) {
        return xs[Objects.checkIndex(index, size)];
    }

    /** Its y in the world when the grid was rebuilt. */
    public float y(int index) {
        return ys[Objects.checkIndex(index, size)];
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
