package dev.phalanx.ecs.internal.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The ordinary entities of a world, or its local ones. Each has its own slots, tables and order of tables, so nothing
 * done to a local entity changes an ordinary id or visiting order.
 */
public final class Realm {
    public final boolean local;
    public final Slots slots;
    /** By rank, the tables that have rows. */
    public final BitColumn occupied = new BitColumn();

    final Map<TypeMask, Table> byTypes = new HashMap<>();
    /**
     * Tables in the order that they first held a row, which is the visiting order. It is kept apart from table ids,
     * because those also go to tables that an edit only passed through.
     */
    private final List<Table> byRank = new ArrayList<>();

    /** Counts the times that ranks were taken back, so that what was cached by rank can be dropped. */
    public int reorderings;

    Realm(boolean local) {
        this.local = local;
        slots = new Slots(local ? Ids.FIRST_LOCAL_SLOT : 0);
    }

    public int rankedCount() {
        return byRank.size();
    }

    public Table ranked(int rank) {
        return byRank.get(rank);
    }

    /** Takes back the ranks from this one up. Their tables must be empty. */
    public void unrankFrom(int rank) {
        reorderings += rank < byRank.size() ? 1 : 0;
        while (byRank.size() > rank) {
            byRank.remove(byRank.size() - 1).rank = -1;
        }
    }

    /** Gives a table the next rank, if it has none. */
    public void rank(Table table) {
        if (table.rank < 0) {
            table.rank = byRank.size();
            byRank.add(table);
        }
    }

    void setOccupied(Table table, boolean hasRows) {
        rank(table);
        occupied.set(table.rank, hasRows);
    }
}
