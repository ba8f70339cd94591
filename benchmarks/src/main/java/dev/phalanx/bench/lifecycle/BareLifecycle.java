package dev.phalanx.bench.lifecycle;

import dev.phalanx.bench.common.BareColumns;
import dev.phalanx.bench.common.Motion;
import java.util.List;
import java.util.stream.IntStream;

/** Dense arrays with a stack of free ids and no generations. Removing a row moves the last one into the gap. */
final class BareLifecycle implements Lifecycle {
    private final BareColumns columns;
    private final int[] ids;
    private final int[] idOfRow;
    private final int[] rowOfId;
    private final int[] free;
    private int freeCount;

    BareLifecycle(int entities) {
        columns = new BareColumns(entities);
        ids = new int[entities];
        idOfRow = new int[entities];
        rowOfId = new int[entities];
        free = IntStream.range(0, entities).toArray();
        freeCount = entities;
    }

    @Override
    public void createAll() {
        for (int i = 0; i < ids.length; i++) {
            int id = free[--freeCount];
            ids[i] = id;
            rowOfId[id] = columns.size;
            idOfRow[columns.size] = id;
            columns.add(START);
        }
    }

    @Override
    public void destroyAll() {
        for (int id : ids) {
            int row = rowOfId[id];
            int last = --columns.size;
            columns.x[row] = columns.x[last];
            columns.y[row] = columns.y[last];
            columns.vx[row] = columns.vx[last];
            columns.vy[row] = columns.vy[last];
            idOfRow[row] = idOfRow[last];
            rowOfId[idOfRow[row]] = row;
            free[freeCount++] = id;
        }
    }

    @Override
    public List<Motion> motions() {
        return columns.motions();
    }
}
