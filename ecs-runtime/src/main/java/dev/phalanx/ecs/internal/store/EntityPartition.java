package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Ids;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The ordinary entities of a world, or its local ones. Each has its own slots, tables and order of tables, so nothing
 * done to a local entity changes an ordinary id or visiting order.
 */
public final class EntityPartition {
    public final boolean local;
    public final EntitySlots slots;
    /** By rank, the tables that have rows. */
    public final BitColumn occupied = new BitColumn();

    /** It rises whenever a table's rows or bits may change, except by a fast path or an edit that is pending. */
    long revision;

    final Map<TypeMask, Table> byTypes = new HashMap<>();
    /**
     * Tables in the order that they first held a row, which is the visiting order. It is kept apart from table ids,
     * because those also go to tables that an edit only passed through.
     */
    private Table[] byRank = new Table[0];

    private int rankedCount;

    private int reorderings;

    EntityPartition(boolean local) {
        this.local = local;
        slots = new EntitySlots(local ? Ids.FIRST_LOCAL_SLOT : 0);
    }

    /** Counts the times that ranks were taken back, so that what was cached by rank can be dropped. */
    public int reorderings() {
        return reorderings;
    }

    public int rankedCount() {
        return rankedCount;
    }

    public Table ranked(int rank) {
        return byRank[rank];
    }

    /** The tables by rank. The first {@link #rankedCount} stay as they are in this array, so a snapshot can keep it. */
    public Table[] order() {
        return byRank;
    }

    /** Takes back the ranks from this one up. Their tables must be empty. */
    public void unrankFrom(int rank) {
        if (rank < rankedCount) {
            reorderings++;
            byRank = byRank.clone();
        }
        while (rankedCount > rank) {
            byRank[--rankedCount].rank = -1;
        }
    }

    /** Gives a table the next rank, if it has none. */
    public void rank(Table table) {
        if (table.rank < 0) {
            if (rankedCount == byRank.length) {
                byRank = Arrays.copyOf(byRank, Math.max(8, 2 * rankedCount));
            }
            table.rank = rankedCount;
            byRank[rankedCount++] = table;
        }
    }

    void setOccupied(Table table, boolean hasRows) {
        rank(table);
        occupied.set(table.rank, hasRows);
    }
}
