package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.MovableRow;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The row of every loop, and a chunk's iterator too: one object, which escape analysis can take apart. */
final class LoopRow extends Row implements Iterator<Row>, MovableRow {
    private int next;
    private int end;

    LoopRow(RowPlan plan, AspectFilter filter, Table table) {
        super(plan, filter, table, plan.store.number, plan.epoch);
    }

    @Override
    public void moveTo(Table rows, int row) {
        // Storing a reference costs more than comparing it.
        if (table != rows) {
            table = rows;
        }
        index = row;
    }

    void walk(int from, int to) {
        next = from;
        end = to;
    }

    @Override
    public boolean hasNext() {
        return next < end;
    }

    @Override
    public Row next() {
        if (next >= end) {
            throw new NoSuchElementException();
        }
        index = next++;
        return this;
    }
}
