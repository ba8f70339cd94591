package dev.phalanx.ecs.internal.store;

import java.util.Arrays;

/** One component's lanes, by table. */
public final class Lanes {
    /** Stands in for the tables that have none. Its key is no table's. */
    public final Lane closed;

    /** The lane that was used last. Comparing its key is cheaper than looking one up, and edits come in runs. */
    public Lane recent;

    private final Component component;

    private Lane[] byTable = new Lane[0];

    public Lanes(Component component) {
        this.component = component;
        closed = new Lane(-1, new Pending(), component);
        recent = closed;
    }

    /** The lane for a {@link Places#key}, which may be closed. */
    public Lane switchTo(long key) {
        Lane lane = key < byTable.length ? byTable[(int) key] : closed;
        if (lane.isOpen()) {
            recent = lane;
        }
        return lane;
    }

    Lane of(Table table) {
        if (table.id >= byTable.length) {
            int known = byTable.length;
            byTable = Arrays.copyOf(byTable, 2 * table.id);
            Arrays.fill(byTable, known, byTable.length, closed);
        }
        if (byTable[table.id] == closed) {
            byTable[table.id] = new Lane(table.id, table.pending, component);
        }
        return byTable[table.id];
    }

    void dropTickets() {
        for (Lane lane : byTable) {
            lane.tickets = new int[0];
        }
    }
}
