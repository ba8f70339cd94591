package dev.phalanx.spatial;

import java.util.Arrays;

/** A list of entities with their positions. */
final class Points {
    long[] entities = new long[16];

    /** The x and then the y of each, so that a position is in one line of the cache. */
    float[] positions = new float[2 * 16];

    int size;

    float x(int point) {
        return positions[2 * point];
    }

    float y(int point) {
        return positions[2 * point + 1];
    }

    /** In doubles, since the square of a float can overflow or vanish. */
    double squaredDistance(int point, double x, double y) {
        double dx = x(point) - x;
        double dy = y(point) - y;
        return dx * dx + dy * dy;
    }

    void reserve(int capacity) {
        if (capacity > entities.length) {
            positions = Arrays.copyOf(positions, 2 * (capacity + capacity / 2));
            entities = Arrays.copyOf(entities, capacity + capacity / 2);
        }
    }

    /** There must be room. */
    void add(long entity, float x, float y) {
        entities[size] = entity;
        positions[2 * size] = x;
        positions[2 * size++ + 1] = y;
    }

    /** Becomes the points of another list whose numbers come first in an array. */
    void gather(Points source, int[] numbers, int count) {
        reserve(count);
        for (int i = 0; i < count; i++) {
            int point = numbers[i];
            entities[i] = source.entities[point];
            positions[2 * i] = source.x(point);
            positions[2 * i + 1] = source.y(point);
        }
        size = count;
    }
}
