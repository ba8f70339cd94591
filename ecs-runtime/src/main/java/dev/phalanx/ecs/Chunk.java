package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Iterator;

/**
 * Consecutive rows of one table that all matched when the callback began. It is valid until the callback returns.
 *
 * <p>Index a field's {@code read(chunk)} or {@code write(chunk)} array from {@link #from()} to {@link #to()}, or walk
 * it with {@code for (Row row : chunk)}. Edits made in the callback do not shorten it, so check
 * {@link Row#stillMatches()} after making one.
 */
public final class Chunk implements Iterable<Row> {
    final RowPlan plan;
    private final AspectFilter filter;

    private final int epoch;
    Table table;
    int from;
    int to;

    Chunk(AspectFilter filter, RowPlan plan) {
        this.filter = filter;
        this.plan = plan;
        table = plan.table(0);
        epoch = plan.epoch;
    }

    /** The first index. */
    public int from() {
        return from;
    }

    /** One past the last index. */
    public int to() {
        return to;
    }

    /** The number of rows. */
    public int size() {
        return to - from;
    }

    /** Whether its table has no row after these. */
    public boolean endsTable() {
        return to == liveTable().size;
    }

    /** The live array of ids, by the same indexes as the columns. It must not be written. */
    public long[] entities() {
        return liveTable().entities;
    }

    /** Whether any of these entities has a parent, so that a loop over roots can skip asking each. */
    public boolean hasParents() {
        BitColumn children = liveTable().bits.find(Bits.HAS_PARENT);
        return children != null && children.anyIn(from, to);
    }

    /**
     * Whether a running loop has edited the structure of any of these entities, so that its columns may be out of date.
     */
    public boolean hasEditedRows() {
        Table live = liveTable();
        return live.hasPendingEdits && live.pending.nextTouched(from, to) < to;
    }

    @Override
    public Iterator<Row> iterator() {
        LoopRow cursor = new LoopRow(plan, filter, liveTable());
        cursor.walk(from, to);
        return cursor;
    }

    /** The chunk's table, if it is one of the expected store. */
    Table tableFor(Store expected, ComponentAccess asker) {
        if (plan.store != expected) {
            throw asker.refusal(plan.store);
        }
        return liveTable();
    }

    Table liveTable() {
        if (epoch != plan.epoch) {
            throw Row.expired();
        }
        return table;
    }
}
