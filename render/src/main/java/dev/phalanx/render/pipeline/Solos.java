package dev.phalanx.render.pipeline;

import java.util.ArrayList;
import java.util.List;

/** The solo views of a frame. Each is sorted by way of a quad whose first int is its number here. */
final class Solos {
    private final List<Solo> pool = new ArrayList<>();
    private final Quads quads;
    private int count;

    Solos(Quads quads) {
        this.quads = quads;
    }

    void clear() {
        for (; count > 0; count--) {
            pool.get(count - 1).clear();
        }
    }

    Solo add(int quad, int layer) {
        if (count == pool.size()) {
            pool.add(new Solo());
        }
        quads.put(quad, 0, 0, 0, 0, 0, 0, 0, Quads.SOLO | layer);
        quads.data[quad * Quads.STRIDE] = count;
        quads.allFlags |= Quads.SOLO;
        return pool.get(count++);
    }

    Solo of(int quad) {
        return pool.get(quads.data[quad * Quads.STRIDE]);
    }
}
