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

    /** By table and row: the row in the block. It is never cleared, so it counts only if {@link #owners} agrees. */
    private int[][] rows = new int[0][];

    /** By row in the block: the table and row that it belongs to. */
    private long[] owners = new long[0];

    private int count;

    Staging(Component component) {
        this.component = component;
        block = new Block(component.layout, 0);
    }

    /** By the rows of a table, where their values are in the block. It holds only for those that have one. */
    public int[] rowsOf(int table) {
        return rows[table];
    }

    /** Stores a value; if the codec refuses it, nothing has changed. */
    public void put(int table, int row, Object value) {
        reserve(table, row + 1);
        int earlier = rows[table][row];
        if (earlier < count && owners[earlier] == Places.of(0, table, row)) {
            component.codec.write(block, earlier, value);
            return;
        }
        if (!hasRoom()) {
            owners = Arrays.copyOf(owners, Capacity.atLeast(count + 1));
            block.resize(owners.length);
            component.publish(TABLE, block);
        }
        component.codec.write(block, count, value);
        claim(table, row);
    }

    public int nextRow() {
        return count;
    }

    public void clear() {
        block.release(0, count);
        count = 0;
    }

    boolean hasRoom() {
        return count < owners.length;
    }

    void claim(int table, int row) {
        owners[count] = Places.of(0, table, row);
        rows[table][row] = count++;
    }

    void reserve(int table, int tableRows) {
        if (table >= rows.length) {
            int old = rows.length;
            rows = Arrays.copyOf(rows, table * 2);
            Arrays.fill(rows, old, rows.length, NONE);
        }
        if (tableRows > rows[table].length) {
            rows[table] = Arrays.copyOf(rows[table], Capacity.atLeast(tableRows));
        }
    }

    void trim() {
        rows = new int[0][];
        owners = new long[0];
        block.resize(0);
        component.publish(TABLE, block);
    }
}
