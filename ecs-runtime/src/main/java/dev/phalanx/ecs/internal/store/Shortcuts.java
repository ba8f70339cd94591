package dev.phalanx.ecs.internal.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a run of like spawns, edits or deaths skip every check. The general path opens a shortcut once it has found that
 * nothing is watching, and whatever could make that untrue closes it.
 */
public final class Shortcuts {
    private static final BitColumn NO_ROWS = new BitColumn();

    /** The thread that the world belongs to. No shortcut is open to another. */
    public Thread thread = Thread.currentThread();

    /** The undisturbed table whose ready rows may be handed out as they are. It is null while a loop runs. */
    public @Nullable Table spawning;

    private int buryingTable = -1;
    private BitColumn buried = new BitColumn();

    /** In its place, a table that has tied rows. It is kept apart so that the others pay nothing for them. */
    private int mixedTable = -1;

    private BitColumn tied = NO_ROWS;

    private final List<Lane> openLanes = new ArrayList<>();

    Shortcuts() {}

    @SuppressWarnings("ReferenceEquality")
    public boolean isOnOwnThread() {
        return thread == Thread.currentThread();
    }

    /** Unless the component is a marker, the table must be disturbed and the component in transit already. */
    public void openLane(Table table, Component component, Table destination) {
        Lane lane = component.lanes.of(table);
        if (!lane.isOpen()) {
            openLanes.add(lane);
        }
        lane.open(table, destination);
        component.lanes.recent = lane;
    }

    /** The table must be disturbed already. */
    public void openBurying(Table table) {
        if (buryingTable != table.id && mixedTable != table.id) {
            BitColumn rows = table.bits.find(Bits.TIED);
            buryingTable = rows == null ? table.id : -1;
            mixedTable = rows == null ? -1 : table.id;
            buried = table.pending.gone;
            tied = rows == null ? NO_ROWS : rows;
        }
    }

    /** Marks a row as gone if the last death was in its table and one was near it, unless the row is tied. */
    public boolean tryBury(long place) {
        int table = Places.table(place);
        int row = Places.row(place);
        return (table == buryingTable || (table == mixedTable && !tied.get(row))) && buried.tryAdd(row);
    }

    public void close() {
        spawning = null;
        closeEdits();
    }

    /** Closes all that depend on rows staying where they are. */
    public void closeEdits() {
        closeBurying();
        for (int i = 0; i < openLanes.size(); i++) {
            openLanes.get(i).close();
        }
        openLanes.clear();
    }

    public void closeBurying() {
        buryingTable = -1;
        mixedTable = -1;
    }
}
