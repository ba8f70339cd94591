package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.type.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Values that entities have gained but that their tables have no column for. Each type keeps them in a block of its
 * own, under one reserved table number, so that they are read and written like any others. A row finds its values
 * through a short linked list.
 */
public final class Staging {
    public static final int TABLE = 1;

    // An entry is three ints: the component's number, its row in the block, and the next entry. Entry 0 ends a list.
    private static final int ENTRY = 3;

    private int[] entries = new int[16 * ENTRY];
    private int end = ENTRY;
    private final List<Component> used = new ArrayList<>();

    Staging() {}

    /** The row of the component's staged block that belongs to this table row, or -1. */
    public int find(Table table, int row, Component component) {
        for (int entry = table.pending.firstStaged(row); entry != 0; entry = entries[entry + 2]) {
            if (entries[entry] == component.number) {
                return entries[entry + 1];
            }
        }
        return -1;
    }

    /** Stores a value; if the codec refuses it, nothing has changed. */
    public void put(Table table, int row, Component component, Object value) {
        Block block = component.staged;
        int earlier = find(table, row, component);
        if (earlier >= 0) {
            component.codec.write(block, earlier, value);
            return;
        }
        int stagedRow = component.stagedCount;
        if (stagedRow == block.capacity()) {
            block.grow(Capacity.atLeast(stagedRow + 1));
            component.publish(TABLE, block);
        }
        component.codec.write(block, stagedRow, value);
        if (component.stagedCount++ == 0) {
            used.add(component);
        }
        if (end == entries.length) {
            entries = Arrays.copyOf(entries, end * 2);
        }
        entries[end] = component.number;
        entries[end + 1] = stagedRow;
        entries[end + 2] = table.pending.firstStaged(row);
        table.pending.setFirstStaged(row, end);
        end += ENTRY;
    }

    public void clear() {
        for (int i = 0; i < used.size(); i++) {
            Component component = used.get(i);
            component.staged.release(0, component.stagedCount);
            component.stagedCount = 0;
        }
        used.clear();
        end = ENTRY;
    }
}
