package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.type.ColumnBlock;

/**
 * The values of one type that entities have gained but that their tables have no column for. They lie in a block under
 * one reserved table number, so they are read and written like any others.
 *
 * <p>Each value has a ticket, which its table row keeps in its {@link EditFastPath}. Tickets rise from flush to flush,
 * so old ones need no clearing.
 */
public final class StagedValues {
    public static final int TABLE = 1;

    private static final int LAST_FIRST_TICKET = 1 << 30;

    public final ColumnBlock block;

    private final Component component;

    /** The ticket of the block's row 0. */
    private int firstTicket = 1;

    private int count;
    private int capacity;

    StagedValues(Component component) {
        this.component = component;
        block = new ColumnBlock(component.layout, 0);
    }

    /** The row of the block that a table row's value is in. */
    public int rowOf(Table table, int row) {
        return component.fastPaths.of(table).tickets[row] - firstTicket;
    }

    /** The same for the listed rows. Tells whether the results are consecutive. */
    public boolean rowsOf(Table table, int[] rows, int from, int length, int[] out) {
        int[] tickets = component.fastPaths.of(table).tickets;
        int first = tickets[rows[from]];
        int strays = 0;
        for (int i = 0; i < length; i++) {
            int ticket = tickets[rows[from + i]];
            out[i] = ticket - firstTicket;
            strays |= ticket - first - i;
        }
        return strays == 0;
    }

    /** The same for all rows of a table. Of consecutive results it gives only the first. */
    public boolean rowsOfAll(Table table, int[] out) {
        int[] tickets = component.fastPaths.of(table).tickets;
        int size = table.size;
        int run = 1;
        while (run < size && tickets[run] - run == tickets[0]) {
            run++;
        }
        for (int row = 0, end = run == size ? 1 : size; row < end; row++) {
            out[row] = tickets[row] - firstTicket;
        }
        return run == size;
    }

    /** The row of the block to write a table row's value to. It counts only once it is {@link #keep kept}. */
    public int rowFor(Table table, int row) {
        component.fastPaths.of(table).reserveTickets(row + 1);
        int earlier = rowOf(table, row);
        if (earlier >= 0) {
            return earlier;
        }
        if (!hasRoom()) {
            resize(Capacity.atLeast(count + 1));
        }
        return count;
    }

    public void keep(Table table, int row) {
        if (rowOf(table, row) < 0) {
            component.fastPaths.of(table).tickets[row] = takeTicket();
        }
    }

    int nextRow() {
        return count;
    }

    void clear() {
        block.release(0, count);
        firstTicket += count;
        count = 0;
        if (firstTicket > LAST_FIRST_TICKET) {
            component.fastPaths.dropTickets();
            firstTicket = 1;
        }
    }

    boolean hasRoom() {
        return count < capacity;
    }

    int takeTicket() {
        return firstTicket + count++;
    }

    void trim() {
        component.fastPaths.dropTickets();
        resize(0);
    }

    private void resize(int rows) {
        block.resize(rows);
        capacity = rows;
        component.publish(TABLE, block);
    }
}
