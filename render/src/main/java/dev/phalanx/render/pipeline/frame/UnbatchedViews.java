package dev.phalanx.render.pipeline.frame;

import java.util.ArrayList;
import java.util.List;

/** The unbatched views of a frame. Each is sorted by way of a quad whose first int is its number here. */
public final class UnbatchedViews {
    private final List<UnbatchedView> pool = new ArrayList<>();
    private final QuadBuffer quads;
    private int count;

    UnbatchedViews(QuadBuffer quads) {
        this.quads = quads;
    }

    void clear() {
        for (; count > 0; count--) {
            pool.get(count - 1).clear();
        }
    }

    public UnbatchedView add(int quad, int layer) {
        if (count == pool.size()) {
            pool.add(new UnbatchedView());
        }
        quads.put(quad, 0, 0, 0, 0, 0, 0, 0, QuadBuffer.UNBATCHED | layer);
        quads.data[quad * QuadBuffer.STRIDE] = count;
        quads.allFlags |= QuadBuffer.UNBATCHED;
        return pool.get(count++);
    }

    UnbatchedView of(int quad) {
        return pool.get(quads.data[quad * QuadBuffer.STRIDE]);
    }
}
