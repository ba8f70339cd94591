package dev.phalanx.ecs.internal.tree;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** One table's ids and its columns of one component, as they were at the last comparison. */
final class ColumnCopy {
    /** Where changes are this close, testing each row is faster than leaping from one to the next. */
    private static final int SHORT_LEAP = 12;

    private final float[][] columns;
    private long[] entities = new long[0];
    private long[] changedRows = new long[0];
    private int size;

    ColumnCopy(int fields) {
        columns = new float[fields][0];
    }

    /** Catches up with the table, and reports the slots that have come, gone or changed. */
    void compare(Table table, float[][] live, int[] batch, ChangeFinder.Changes changes) {
        resize(table.size, changes);
        compareIds(table.entities, changes);
        for (int field = 0; field < columns.length; field++) {
            compare(live[field], columns[field]);
        }
        int count = 0;
        for (int word = 0; word << 6 < size; word++) {
            for (long rows = changedRows[word]; rows != 0; rows &= rows - 1) {
                batch[count++] = word << 6 | Long.numberOfTrailingZeros(rows);
            }
            changedRows[word] = 0;
            if (count > batch.length - Long.SIZE) {
                changes.changed(entities, live, batch, count);
                count = 0;
            }
        }
        changes.changed(entities, live, batch, count);
    }

    /** Reports the slots of the rows that this drops. */
    void resize(int rows, IntConsumer gone) {
        for (int row = rows; row < size; row++) {
            gone.accept(Ids.slot(entities[row]));
            entities[row] = 0;
        }
        if (rows > entities.length) {
            int capacity = rows + rows / 4;
            entities = Arrays.copyOf(entities, capacity);
            changedRows = new long[(capacity >>> 6) + 1];
            Arrays.setAll(columns, field -> Arrays.copyOf(columns[field], capacity));
        }
        size = rows;
    }

    private void compareIds(long[] live, IntConsumer gone) {
        int row = 0;
        for (int leap; (leap = Arrays.mismatch(live, row, size, entities, row, size)) >= 0; ) {
            for (row += leap; row < size && live[row] != entities[row]; row++) {
                if (entities[row] != 0) {
                    gone.accept(Ids.slot(entities[row]));
                }
                entities[row] = live[row];
                changedRows[row >>> 6] |= 1L << row;
            }
        }
    }

    private void compare(float[] live, float[] copy) {
        int row = 0;
        for (int leap; (leap = Arrays.mismatch(live, row, size, copy, row, size)) >= 0; ) {
            int from = row + leap;
            int word = from >>> 6;
            row = leap > SHORT_LEAP ? from + 1 : Math.min(size, (word + 1) << 6);
            // A row that an earlier column has marked need not be tested.
            if ((BitColumn.rangeIn(word, from, row) & ~changedRows[word]) != 0) {
                changedRows[word] |= differences(live, copy, from, row);
            }
            System.arraycopy(live, from, copy, from, row - from);
        }
    }

    /** A bit for each row that differs, in a range within one word. */
    private static long differences(float[] live, float[] copy, int from, int to) {
        long rows = 0;
        for (int row = to - 1; row >= from; row--) {
            int difference = Float.floatToRawIntBits(live[row]) ^ Float.floatToRawIntBits(copy[row]);
            rows = rows << 1 | (difference | -difference) >>> 31;
        }
        return rows << from;
    }
}
