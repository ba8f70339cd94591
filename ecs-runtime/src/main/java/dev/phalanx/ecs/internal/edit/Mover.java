package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.WriteMarks;
import dev.phalanx.ecs.internal.store.Capacity;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Pending;
import dev.phalanx.ecs.internal.store.Realm;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.Block;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries out pending moves. For each table it groups the leaving rows by destination, copies each group column by
 * column, and fills the holes from the tail. Tables go in the order they were disturbed and groups in the order they
 * appear, so the new order of rows follows from the calls alone.
 */
final class Mover {
    /** The destination of a destroyed entity. */
    private static final int NO_TABLE = -1;

    private final Store store;
    private final WriteMarks marks;

    /** The leaving rows in rising order, and beside them where each goes. */
    private int[] rows = new int[0];

    private int[] destinations = new int[0];
    private int[] grouped = new int[0];
    private int[] scratch = new int[0];
    /** By table id: first how many rows go there, then where its group ends. */
    private int[] groupEnds = new int[0];

    private final IntArrayList groups = new IntArrayList();

    Mover(Store store, WriteMarks marks) {
        this.store = store;
        this.marks = marks;
    }

    /** Flushes the tables of one realm, or of both if that is null. */
    void flush(@Nullable Realm realm) {
        store.shortcuts.closeBurying();
        List<Table> disturbed = store.disturbed;
        int kept = 0;
        for (int i = 0; i < disturbed.size(); i++) {
            Table table = disturbed.get(i);
            if (realm == null || table.realm == realm) {
                flushTable(table);
            } else {
                disturbed.set(kept++, table);
            }
        }
        while (disturbed.size() > kept) {
            disturbed.remove(disturbed.size() - 1);
        }
        if (kept == 0) {
            store.settled();
        }
    }

    private void flushTable(Table table) {
        marks.collect(table);
        if (table.pending.commonDestination() != Pending.STAYS) {
            moveAll(table, store.tables.get(table.pending.commonDestination()));
        } else if (table.pending.gone.count() == table.size) {
            table.truncate(0);
        } else {
            int leaving = listLeaving(table);
            moveByDestination(table, leaving);
            fillHoles(table, leaving);
        }
        table.pending.reset();
        table.disturbed = false;
    }

    private static void moveAll(Table source, Table target) {
        int count = source.size;
        target.reserve(count);
        int base = target.size;
        for (int c = 0; c < target.components.length; c++) {
            Component component = target.components[c];
            if (source.has(component)) {
                component.block(source.id).copyTo(0, target.blocks[c], base, count);
            } else {
                component.staging.block.copyTo(component.staging.find(source.id, 0), target.blocks[c], base, 1);
                target.blocks[c].repeat(base, count);
            }
        }
        source.bits.appendTo(target.bits, base);
        System.arraycopy(source.entities, 0, target.entities, base, count);
        for (int row = base; row < base + count; row++) {
            target.slots.settle(target.entities[row], target.id, row);
        }
        target.commit(count);
        source.truncate(0);
    }

    private int listLeaving(Table table) {
        if (table.isNursery()) {
            table.pending.edited.setRange(0, table.size);
        }
        table.pending.edited.addAll(table.pending.gone);
        int edited = table.pending.edited.count();
        if (edited > rows.length) {
            int capacity = Capacity.atLeast(edited);
            rows = new int[capacity];
            destinations = new int[capacity];
            grouped = new int[capacity];
            scratch = new int[capacity];
        }
        table.pending.edited.list(rows);
        int leaving = 0;
        for (int i = 0; i < edited; i++) {
            int row = rows[i];
            int destination = table.pending.gone.get(row) ? NO_TABLE : table.pending.destination(row);
            destination = destination == Pending.STAYS ? table.home.id : destination;
            if (destination == table.id) {
                table.slots.settle(table.entities[row], table.id, row);
            } else {
                rows[leaving] = row;
                destinations[leaving++] = destination;
            }
        }
        return leaving;
    }

    private void moveByDestination(Table table, int leaving) {
        countGroups(leaving);
        int start = 0;
        for (int i = 0; i < groups.size(); i++) {
            int count = groupEnds[groups.getInt(i)];
            groupEnds[groups.getInt(i)] = start;
            start += count;
        }
        for (int i = 0; i < leaving; i++) {
            if (destinations[i] != NO_TABLE) {
                grouped[groupEnds[destinations[i]]++] = rows[i];
            }
        }
        int from = 0;
        for (int i = 0; i < groups.size(); i++) {
            int destination = groups.getInt(i);
            move(table, from, groupEnds[destination] - from, store.tables.get(destination));
            from = groupEnds[destination];
            groupEnds[destination] = 0;
        }
        groups.clear();
    }

    private void countGroups(int leaving) {
        for (int i = 0; i < leaving; i++) {
            int destination = destinations[i];
            if (destination >= groupEnds.length) {
                groupEnds = Arrays.copyOf(groupEnds, destination * 2);
            }
            if (destination != NO_TABLE && groupEnds[destination]++ == 0) {
                groups.add(destination);
            }
        }
    }

    private void move(Table source, int from, int count, Table target) {
        target.reserve(count);
        int base = target.size;
        boolean consecutive = grouped[from + count - 1] - grouped[from] == count - 1;
        for (int c = 0; c < target.components.length; c++) {
            Component component = target.components[c];
            if (!source.has(component)) {
                for (int i = 0; i < count; i++) {
                    scratch[i] = component.staging.find(source.id, grouped[from + i]);
                }
                component.staging.block.gatherTo(scratch, 0, count, target.blocks[c], base);
            } else if (consecutive) {
                component.block(source.id).copyTo(grouped[from], target.blocks[c], base, count);
            } else {
                component.block(source.id).gatherTo(grouped, from, count, target.blocks[c], base);
            }
        }
        source.bits.gatherTo(grouped, from, count, target.bits, base);
        for (int i = 0; i < count; i++) {
            long entity = source.entities[grouped[from + i]];
            target.entities[base + i] = entity;
            target.slots.settle(entity, target.id, base + i);
        }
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
        for (Block block : table.blocks) {
            block.relocate(scratch, rows, holes);
        }
        table.bits.relocate(scratch, rows, holes);
        for (int i = 0; i < holes; i++) {
            long entity = table.entities[scratch[i]];
            table.entities[rows[i]] = entity;
            table.slots.settle(entity, table.id, rows[i]);
        }
        table.truncate(newSize);
    }
}
