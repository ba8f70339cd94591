package dev.phalanx.bench.iterate;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** A loop over four arrays. */
final class BareIteration implements Iteration {
    private final BareColumns columns;

    BareIteration(List<Motion> start) {
        columns = new BareColumns(start.size());
        start.forEach(columns::add);
    }

    @Override
    public void pass() {
        float[] x = columns.x;
        float[] y = columns.y;
        float[] vx = columns.vx;
        float[] vy = columns.vy;
        for (int i = 0, size = columns.size; i < size; i++) {
            x[i] += vx[i] * Motion.DELTA;
            y[i] += vy[i] * Motion.DELTA;
        }
    }

    @Override
    public List<Motion> motions() {
        return columns.motions();
    }
}
