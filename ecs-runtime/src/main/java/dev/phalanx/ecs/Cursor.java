package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** The row of every loop, and its iterator too: one object, which escape analysis can take apart. */
final class Cursor extends Row implements Iterator<Row> {
    private int next;
    private int end;

    Cursor(Plan plan, Filter filter, Table table) {
        super(plan, filter, table, plan.store.number, plan.epoch);
    }

    void walk(Table rows, int from, int to) {
        table = rows;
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
