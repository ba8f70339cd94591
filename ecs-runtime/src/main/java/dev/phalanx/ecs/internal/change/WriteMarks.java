package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Turns the bytes that handles set into events. A write in a loop costs one more store, which the JIT vectorises with
 * the rest. The loop then notes which rows it covered, and those are scanned only when a watch is read or rows move.
 */
public final class WriteMarks {
    private static final VarHandle EIGHT_MARKS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Multiplies eight bytes of 0 or 1 into eight bits, in the top byte. */
    private static final long BYTES_TO_BITS = 0x0102040810204080L;

    /** As long as the rows of one word of words. */
    private static final byte[] NO_MARKS = new byte[64 * 64];

    private final Store store;
    private final RowPlanStack plans;
    private final WatchNotifier watchers;
    /** The tables with words to scan. */
    private final BitColumn tables = new BitColumn();
    /** The tables whose flag is to be lowered when the outermost loop ends. */
    private final BitColumn writtenTables = new BitColumn();

    WriteMarks(Store store, RowPlanStack plans, WatchNotifier watchers) {
        this.store = store;
        this.plans = plans;
        this.watchers = watchers;
    }

    /** Notes where a loop that is ending may have left marks. Loops on several threads may end at once. */
    public void loopEnding(RowPlan plan) {
        if (watchers.isMarking()) {
            synchronized (this) {
                cover(plan);
            }
        }
    }

    /** Comes when no loop is running any more. */
    public void loopsEnded() {
        for (int id = writtenTables.next(0); id >= 0; id = writtenTables.next(id + 1)) {
            store.tables.get(id).written = false;
            writtenTables.clear(id);
        }
    }

    /** Reports every mark, those of running loops too. */
    public void collect() {
        for (int level = 0; level < plans.depth(); level++) {
            cover(plans.at(level));
        }

        for (int id = tables.next(0); id >= 0; id = tables.next(id + 1)) {
            collect(store.tables.get(id));
        }
    }

    /** Reports the marks in one table. */
    public void collect(Table table) {
        if (table.marked.isEmpty()) {
            return;
        }
        for (Component component : table.components) {
            byte[] marks = table.marks(component.markNumber());
            int word = marks == null ? -1 : table.marked.next(0);
            while (marks != null && word >= 0) {
                int runEnd = word + Long.numberOfTrailingZeros(~(table.marked.word(word >>> 6) >>> word));
                collect(table, component, marks, word << 6, Math.min(table.size, runEnd << 6));
                word = table.marked.next(runEnd);
            }
        }
        table.marked.clearAll();
        tables.clear(table.id);
    }

    /** Most loops write few of the rows that they cover, so it leaps from mark to mark. */
    private void collect(Table table, Component component, byte[] marks, int from, int to) {
        for (int row = from; row < to; ) {
            int gap = Arrays.mismatch(marks, row, to, NO_MARKS, 0, to - row);
            if (gap < 0) {
                return;
            }
            int word = (row + gap) >>> 6;
            row = (word + 1) << 6;
            watchers.written(table, word, take(marks, word << 6, Math.min(to, row)), component);
        }
    }

    private void cover(RowPlan plan) {
        for (int segment = 0; segment < plan.segments(); segment++) {
            Table table = plan.table(segment);
            if (table.written) {
                if (plan.kind(segment) == RowPlan.LIST) {
                    for (int i = plan.listStart(segment); i < plan.listEnd(segment); i++) {
                        table.marked.set(plan.listed()[i] >>> 6);
                    }
                } else {
                    table.marked.setRange(plan.from(segment) >>> 6, (plan.to(segment) + 63) >>> 6);
                }
                tables.set(table.id);
                writtenTables.set(table.id);
            }
        }
    }

    /** Clears up to 64 marks and gives them as bits. */
    private static long take(byte[] marks, int from, int to) {
        long rows = 0;
        int row = from;
        for (; row + 8 <= to; row += 8) {
            rows |= (((long) EIGHT_MARKS.get(marks, row) * BYTES_TO_BITS) >>> 56) << row;
            EIGHT_MARKS.set(marks, row, 0L);
        }
        for (; row < to; row++) {
            rows |= (long) marks[row] << row;
            marks[row] = 0;
        }
        return rows;
    }
}
