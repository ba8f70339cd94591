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
        columns.move();
    }

    @Override
    public List<Motion> motions() {
        return columns.motions();
    }
}
