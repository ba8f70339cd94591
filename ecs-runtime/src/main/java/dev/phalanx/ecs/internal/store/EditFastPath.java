package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.util.Arrays;

/**
 * Lets the settled entities of one table gain or lose one component with no further checks. The general path opens a
 * fast path once it has made the same edit and found that nothing is watching. {@link OpenFastPaths} closes it.
 */
public final class EditFastPath {
    /** The id of its table. */
    public final long key;

    private final ColumnBlock stagingBlock;

    /** By row, its ticket in the component's {@link StagedValues}. */
    int[] tickets = new int[0];

    private final Store store;
    private final EntitySlots slots;
    private final Component component;
    private final PendingMoves pending;
    private final StagedValues staging;

    /** Rows below this may gain the component. */
    private int addLimit;

    private int removeLimit;

    private int destination;
    private BitColumn marks = new BitColumn();

    EditFastPath(Store store, int table, EntitySlots slots, PendingMoves pending, Component component) {
        key = table;
        this.store = store;
        this.slots = slots;
        this.pending = pending;
        this.component = component;
        staging = component.staging;
        stagingBlock = staging.block;
    }

    /** If so, the caller writes the value to the {@link #stagedRow} and calls {@link #add}. */
    public boolean canAdd(int row) {
        return row < addLimit && staging.hasRoom();
    }

    public ColumnBlock stagingBlock() {
        return stagingBlock;
    }

    public int stagedRow() {
        return staging.nextRow();
    }

    public void add(int row, long entity) {
        tickets[row] = staging.takeTicket();
        send(row, entity);
    }

    /** For a marker, this also tells whether it can be added. */
    public boolean canRemove(int row) {
        return row < removeLimit;
    }

    public void send(int row, long entity) {
        // No path is opened for a local table, so the slot is the index.
        pending.sendReserved(row, destination);
        slots.places()[Ids.slot(entity)] |= PackedPlaces.UNSETTLED;
    }

    /** Sets or clears a marker, and tells whether that changed it. */
    public boolean mark(int row, boolean present) {
        return marks.setReserved(row, present);
    }

    /** The same while loops are running, which must then look at the row again. */
    public boolean markInLoop(int row, boolean present) {
        boolean changed = mark(row, present);
        if (changed) {
            store.noteBitEdit(store.tables.get((int) key), row);
        }
        return changed;
    }

    void reserveTickets(int rows) {
        if (rows > tickets.length) {
            tickets = Arrays.copyOf(tickets, Capacity.atLeast(rows));
        }
    }

    boolean isOpen() {
        return addLimit + removeLimit > 0;
    }

    void open(Table table, Table target) {
        int rows = table.entities.length;
        destination = target.id;
        if (component.marker) {
            marks = table.bits.column(component.bit);
            marks.reserve(rows);
        } else {
            pending.reserve(rows);
        }
        if (component.marker || table.has(component)) {
            removeLimit = rows;
        } else {
            reserveTickets(rows);
            addLimit = rows;
        }
    }

    void close() {
        addLimit = 0;
        removeLimit = 0;
    }
}
