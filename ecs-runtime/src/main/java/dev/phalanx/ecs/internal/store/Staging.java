package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.type.Block;
import java.util.Arrays;

/**
 * The values of one type that entities have gained but that their tables have no column for. They lie in a block under
 * one reserved table number, so they are read and written like any others.
 */
public final class Staging {
    public static final int TABLE = 1;

    private static final int[] NONE = new int[0];

    public final Block block;

    private final Component component;
    /** By table and row: the row in the block plus one, or 0. */
    private int[][] rows = new int[0][];
    /** By row in the block: the table and row that it belongs to. */
    private long[] owners = new long[0];

    private int count;

    Staging(Component component) {
        this.component = component;
        block = new Block(component.layout, 0);
    }

    /** The row of the block that belongs to this table row, or -1. */
    public int find(int table, int row) {
        return table < rows.length && row < rows[table].length ? rows[table][row] - 1 : -1;
    }

    /** Stores a value; if the codec refuses it, nothing has changed. */
    public void put(int table, int row, Object value) {
        int earlier = find(table, row);
        if (earlier >= 0) {
            component.codec.write(block, earlier, value);
            return;
        }
        if (count == owners.length) {
            owners = Arrays.copyOf(owners, Capacity.atLeast(count + 1));
            block.resize(owners.length);
            component.publish(TABLE, block);
        }
        component.codec.write(block, count, value);
        if (table >= rows.length) {
            int old = rows.length;
            rows = Arrays.copyOf(rows, table * 2);
            Arrays.fill(rows, old, rows.length, NONE);
        }
        if (row >= rows[table].length) {
            rows[table] = Arrays.copyOf(rows[table], Capacity.atLeast(row + 1));
        }
        owners[count++] = Places.of(0, table, row);
        rows[table][row] = count;
    }

    public void clear() {
        for (int i = 0; i < count; i++) {
            rows[Places.table(owners[i])][Places.row(owners[i])] = 0;
        }
        block.release(0, count);
        count = 0;
    }

    void trim() {
        rows = new int[0][];
        owners = new long[0];
        block.resize(0);
        component.publish(TABLE, block);
    }
}
