package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.WriteMarks;
import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EntityPartition;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.PendingMoves;
import dev.phalanx.ecs.internal.store.StagedValues;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ArrayKind;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries out pending moves. For each table it groups the leaving rows by destination, copies each group column by
 * column, and fills the holes from the tail. Tables go in the order they were edited and groups in the order they
 * appear, so the new order of rows follows from the calls alone.
 */
final class RowMover {
    /** The destination of a destroyed entity: an id that no table has. */
    private static final int NO_TABLE = StagedValues.TABLE;

    private final Store store;
    private final WriteMarks marks;

    /** The leaving rows in rising order, and beside them where each goes. */
    private int[] rows = new int[0];

    private int[] destinations = new int[0];
    private int[] grouped = new int[0];
    private int[] scratch = new int[0];
    /** By table id: first how many rows go there, then where its group ends. */
    private int[] groupEnds = new int[0];

    /** The destinations, in the order that they appear. */
    private int[] groups = new int[0];

    private int groupCount;

    RowMover(Store store, WriteMarks marks) {
        this.store = store;
        this.marks = marks;
    }

    /** Flushes the tables of one partition, or of both if that is null. */
    void flush(@Nullable EntityPartition partition) {
        store.openPaths.closeEdits();
        List<Table> editedTables = store.editedTables;
        int kept = 0;
        int next = 0;
        try {
            for (; next < editedTables.size(); next++) {
                Table table = editedTables.get(next);
                if (partition == null || table.partition == partition) {
                    flushTable(table);
                } else {
                    editedTables.set(kept++, table);
                }
            }
        } finally {
            // If memory has run out, the tables that are left wait for the next flush.
            while (next < editedTables.size()) {
                editedTables.set(kept++, editedTables.get(next++));
            }
            while (editedTables.size() > kept) {
                editedTables.remove(editedTables.size() - 1);
            }
            while (groupCount > 0) {
                groupEnds[groups[--groupCount]] = 0;
            }
        }
        if (kept == 0) {
            store.settled();
        }
    }

    private void flushTable(Table table) {
        marks.collect(table);
        if (table.pending.commonDestination() != PendingMoves.STAYS) {
            moveAll(table, store.tables.get(table.pending.commonDestination()), true);
        } else if (table.pending.gone.count() == table.size) {
            table.truncate(0);
        } else if (OpenFastPaths.ENABLED
                && table.pending.sendsAllAlike(table.size)
                && table.pending.destination(0) != table.id) {
            moveAll(table, store.tables.get(table.pending.destination(0)), false);
        } else {
            int leaving = listLeaving(table);
            moveByDestination(table, leaving);
            fillHoles(table, leaving);
        }
        table.pending.reset();
        table.hasPendingEdits = false;
    }

    /** {@code oneValue} tells that what the rows have gained is staged once for all. */
    private void moveAll(Table source, Table target, boolean oneValue) {
        int count = source.size;
        target.reserve(count);
        int base = target.size;
        for (int c = 0; c < target.components.length; c++) {
            Component component = target.components[c];
            StagedValues staging = component.staging;
            if (source.has(component)) {
                component.block(source.id).copyTo(0, target.blocks[c], base, count);
            } else if (oneValue) {
                staging.block.copyTo(staging.rowOf(source, 0), target.blocks[c], base, 1);
                target.blocks[c].repeat(base, count);
            } else {
                reserve(count);
                moveStaged(staging, staging.rowsOfAll(source, scratch), count, target.blocks[c], base);
            }
        }
        source.bits.appendTo(target.bits, base);
        System.arraycopy(source.entities, 0, target.entities, base, count);
        admit(target, count);
        source.truncate(0);
    }

    /** Lists the leaving rows, counts how many go to each table, and settles those that stay after all. */
    private int listLeaving(Table table) {
        PendingMoves pending = table.pending;
        if (table.isSpawnBuffer()) {
            pending.edited.setRange(0, table.size);
            pending.someStay = true;
        }
        pending.edited.addAll(pending.gone);
        reserve(pending.edited.count());
        int leaving = 0;
        for (int word = pending.edited.nextWord(0); word >= 0; word = pending.edited.nextWord(word + 1)) {
            leaving = OpenFastPaths.ENABLED && pending.sendsFullWord(word)
                    ? listFullWord(pending, word, leaving)
                    : listWord(table, word, leaving);
        }
        return leaving;
    }

    private int listFullWord(PendingMoves pending, int word, int listed) {
        int[] sent = pending.destinations();
        int[] leavingRows = rows;
        int[] counts = groupEnds;
        System.arraycopy(sent, word << 6, destinations, listed, 64);
        for (int i = 0; i < 64; i++) {
            leavingRows[listed + i] = (word << 6) + i;
            int destination = sent[(word << 6) + i];
            if (counts[destination]++ == 0) {
                groups[groupCount++] = destination;
            }
        }
        return listed + 64;
    }

    private int listWord(Table table, int word, int listed) {
        int[] sent = table.pending.destinations();
        int[] leavingRows = rows;
        int[] targets = destinations;
        int[] counts = groupEnds;
        int own = table.id;
        int leaving = listed;
        long gone = table.pending.gone.word(word);
        for (long rest = table.pending.edited.word(word); rest != 0; rest &= rest - 1) {
            int row = word << 6 | Long.numberOfTrailingZeros(rest);
            int destination =
                    (gone & rest & -rest) != 0 ? NO_TABLE : row < sent.length ? sent[row] : PendingMoves.STAYS;
            destination = destination == PendingMoves.STAYS ? table.home.id : destination;
            if (destination == own) {
                table.slots.settle(table.entities[row], own, row);
            } else {
                leavingRows[leaving] = row;
                targets[leaving++] = destination;
                if (counts[destination]++ == 0) {
                    groups[groupCount++] = destination;
                }
            }
        }
        return leaving;
    }

    private void reserve(int count) {
        if (count > rows.length) {
            int capacity = Capacity.atLeast(count);
            destinations = new int[capacity];
            grouped = new int[capacity];
            scratch = new int[capacity];
            // Last, since its length vouches for the others.
            rows = new int[capacity];
        }
        if (store.tables.idCount() > groups.length) {
            groupEnds = new int[2 * store.tables.idCount()];
            groups = new int[groupEnds.length];
        }
    }

    private void moveByDestination(Table table, int leaving) {
        // All room is made before a row moves, so that a lack of memory leaves the table as it was.
        for (int i = 0; i < groupCount; i++) {
            if (groups[i] != NO_TABLE) {
                store.tables.get(groups[i]).reserve(groupEnds[groups[i]]);
            }
        }
        int[] sorted = groupCount > 1 ? sortByDestination(leaving) : rows;
        int from = 0;
        for (int i = 0; i < groupCount; i++) {
            int destination = groups[i];
            if (destination != NO_TABLE) {
                move(table, sorted, from, groupEnds[destination] - from, store.tables.get(destination));
            }
            from = groupEnds[destination];
            groupEnds[destination] = 0;
        }
        groupCount = 0;
    }

    private int[] sortByDestination(int leaving) {
        int start = 0;
        for (int i = 0; i < groupCount; i++) {
            int count = groupEnds[groups[i]];
            groupEnds[groups[i]] = start;
            start += count;
        }
        for (int i = 0; i < leaving; i++) {
            grouped[groupEnds[destinations[i]]++] = rows[i];
        }
        return grouped;
    }

    private void move(Table source, int[] listed, int from, int count, Table target) {
        int base = target.size;
        boolean consecutive = listed[from + count - 1] - listed[from] == count - 1;
        for (int c = 0; c < target.components.length; c++) {
            Component component = target.components[c];
            if (!source.has(component)) {
                StagedValues staging = component.staging;
                moveStaged(
                        staging, staging.rowsOf(source, listed, from, count, scratch), count, target.blocks[c], base);
            } else if (consecutive) {
                component.block(source.id).copyTo(listed[from], target.blocks[c], base, count);
            } else {
                component.block(source.id).gatherTo(listed, from, count, target.blocks[c], base);
            }
        }
        source.bits.gatherTo(listed, from, count, target.bits, base);
        if (consecutive) {
            System.arraycopy(source.entities, listed[from], target.entities, base, count);
        } else {
            ArrayKind.LONG.gather(source.entities, listed, from, count, target.entities, base);
        }
        admit(target, count);
    }

    /** Copies the staged rows that are listed in {@link #scratch}. */
    private void moveStaged(StagedValues staging, boolean consecutive, int count, ColumnBlock target, int base) {
        if (consecutive) {
            staging.block.copyTo(scratch[0], target, base, count);
        } else {
            staging.block.gatherTo(scratch, 0, count, target, base);
        }
    }

    /** Takes in the rows that have been written after a table's last. */
    private static void admit(Table target, int count) {
        target.slots.settleAll(target.entities, target.id, target.size, target.size + count);
        target.commit(count);
    }

    private void fillHoles(Table table, int leaving) {
        int newSize = table.size - leaving;
        int holes = 0;
        while (holes < leaving && rows[holes] < newSize) {
            holes++;
        }
        // As many rows past the new end stay as there are holes before it.
        int nextLeaving = holes;
        for (int row = newSize, found = 0; found < holes; row++) {
            if (nextLeaving < leaving && rows[nextLeaving] == row) {
                nextLeaving++;
            } else {
                scratch[found++] = row;
            }
        }
        for (ColumnBlock block : table.blocks) {
            block.relocate(scratch, rows, holes);
        }
        table.bits.relocate(scratch, rows, holes);
        table.versions.replaced(rows, holes);
        for (int i = 0; i < holes; i++) {
            long entity = table.entities[scratch[i]];
            table.entities[rows[i]] = entity;
            table.slots.settle(entity, table.id, rows[i]);
        }
        table.truncate(newSize);
    }
}
