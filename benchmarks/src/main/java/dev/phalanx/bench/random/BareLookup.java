package dev.phalanx.bench.random;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** An array that the id indexes, with no check that the entity lives. */
final class BareLookup implements Lookup {
    private final float[] x;
    private final int[] ids;

    BareLookup(List<Motion> start, int[] order) {
        BareColumns columns = new BareColumns(start.size());
        start.forEach(columns::add);
        x = columns.x;
        ids = order;
    }

    @Override
    public float sumOfX() {
        float sum = 0;
        for (int id : ids) {
            sum += x[id];
        }
        return sum;
    }

    @Override
    public void mirror() {
        for (int id : ids) {
            x[id] = -x[id];
        }
    }
}
