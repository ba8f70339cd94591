package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.PackedPlaces;
import java.util.Arrays;

/** One component's fast paths, by table. */
public final class EditFastPaths {
    /** Stands in for the tables that have none. Its key is no table's. */
    public final EditFastPath closed;

    /** The fast path that was used last. Comparing its key is cheaper than looking one up, and edits come in runs. */
    public EditFastPath recent;

    private final Store store;
    private final Component component;

    private EditFastPath[] byTable = new EditFastPath[0];

    EditFastPaths(Store store, Component component) {
        this.store = store;
        this.component = component;
        closed = new EditFastPath(store, -1, store.ordinarySlots, new PendingMoves(), component);
        recent = closed;
    }

    /**
     * The fast path for a {@link PackedPlaces#key}, which may be closed. It is spelt out, since HotSpot would inline a
     * shorter method even where it is seldom called.
     */
    public EditFastPath switchTo(long key) {
        if (key >= byTable.length) {
            return closed;
        }
        EditFastPath fastPath = byTable[(int) key];
        if (fastPath.isOpen()) {
            recent = fastPath;
        }
        return fastPath;
    }

    /** The same, and it changes nothing. */
    public EditFastPath find(long key) {
        return key < byTable.length ? byTable[(int) key] : closed;
    }

    EditFastPath of(Table table) {
        if (table.id >= byTable.length) {
            int known = byTable.length;
            byTable = Arrays.copyOf(byTable, 2 * table.id);
            Arrays.fill(byTable, known, byTable.length, closed);
        }
        if (byTable[table.id] == closed) {
            byTable[table.id] = new EditFastPath(store, table.id, table.slots, table.pending, component);
        }
        return byTable[table.id];
    }

    void dropTickets() {
        for (EditFastPath fastPath : byTable) {
            fastPath.tickets = new int[0];
        }
    }
}
