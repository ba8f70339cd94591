package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a run of like spawns, edits or deaths skip every check. The general path opens a fast path once it has found
 * that nothing is watching, and whatever could make that untrue closes it.
 */
public final class OpenFastPaths {
    /** Tests run with {@code -Dphalanx.noFastPaths=true} too, since no result may depend on the path that ran. */
    public static final boolean ENABLED = !Boolean.getBoolean("phalanx.noFastPaths");

    private static final BitColumn NO_ROWS = new BitColumn();

    /** The thread that the world belongs to. No fast path is open to another. */
    public Thread thread = Thread.currentThread();

    /** The unedited table whose ready rows may be handed out as they are. It is null while a loop runs. */
    public @Nullable Table spawning;

    private int destroyingTable = -1;
    private BitColumn dead = new BitColumn();

    /**
     * In its place, a table with rows that need a full destroy. It is kept apart so that the others pay nothing for
     * them.
     */
    private int mixedTable = -1;

    private BitColumn needFullDestroy = NO_ROWS;

    private final List<EditFastPath> editPaths = new ArrayList<>();

    OpenFastPaths() {}

    @SuppressWarnings("ReferenceEquality")
    public boolean isOnOwnThread() {
        return thread == Thread.currentThread();
    }

    /** Unless the component is a marker, the table must have pending edits and the component in transit already. */
    public void openEditPath(Table table, Component component, Table destination) {
        EditFastPath fastPath = component.fastPaths.of(table);
        if (!fastPath.isOpen()) {
            editPaths.add(fastPath);
        }
        fastPath.open(table, destination);
        component.fastPaths.recent = fastPath;
    }

    /** The table must have pending edits already. */
    public void openDestroying(Table table) {
        if (ENABLED && destroyingTable != table.id && mixedTable != table.id) {
            BitColumn rows = table.bits.find(Bits.NEEDS_FULL_DESTROY);
            destroyingTable = rows == null ? table.id : -1;
            mixedTable = rows == null ? -1 : table.id;
            dead = table.pending.gone;
            needFullDestroy = rows == null ? NO_ROWS : rows;
        }
    }

    /** Marks a row as gone if the last death was in its table and one was near it, unless it needs a full destroy. */
    public boolean tryMarkDead(long place) {
        int table = PackedPlaces.table(place);
        int row = PackedPlaces.row(place);
        return (table == destroyingTable || (table == mixedTable && !needFullDestroy.get(row))) && dead.tryAdd(row);
    }

    /** Whether rows or bits can change with no word to the store. */
    boolean canChangeMatches() {
        return spawning != null || !editPaths.isEmpty();
    }

    public void close() {
        spawning = null;
        closeEdits();
    }

    /** Closes all that depend on rows staying where they are. */
    public void closeEdits() {
        closeDestroying();
        for (int i = 0; i < editPaths.size(); i++) {
            editPaths.get(i).close();
        }
        editPaths.clear();
    }

    public void closeDestroying() {
        destroyingTable = -1;
        mixedTable = -1;
    }
}
