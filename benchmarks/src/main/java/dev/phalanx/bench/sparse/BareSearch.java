package dev.phalanx.bench.sparse;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.List;

/** One array, and a list of the rows to read. A writer notes its rows in that list. */
final class BareSearch implements Search {
    private final float[] x;
    private final int[] chosen;
    private final int[] listed;
    private final boolean writes;

    BareSearch(List<Motion> start, int[] chosen, boolean writes) {
        x = BareColumns.column(start.size());
        for (int row = 0; row < start.size(); row++) {
            x[row] = start.get(row).x();
        }
        this.chosen = chosen;
        this.writes = writes;
        listed = writes ? new int[chosen.length] : chosen;
    }

    @Override
    public double pass() {
        if (writes) {
            for (int i = 0; i < chosen.length; i++) {
                x[chosen[i]] += 1;
                listed[i] = chosen[i];
            }
        }
        double sum = 0;
        for (int row : listed) {
            sum += x[row];
        }
        return sum;
    }
}
