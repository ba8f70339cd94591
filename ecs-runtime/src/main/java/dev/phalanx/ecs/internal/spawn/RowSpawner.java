package dev.phalanx.ecs.internal.spawn;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.EditorPart;
import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.edit.LoopTracker;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ColumnBlock;

/** Appends new entities to tables. Values are written before ids are taken, so a refused value changes nothing. */
public final class RowSpawner extends EditorPart {
    /** Outside loops, a table with more dead rows than this, and than living ones, is tidied before it grows. */
    private static final int TOLERATED_DEAD_ROWS = 1024;

    private static final int MOST_ROWS_AHEAD = 512;

    private final LoopTracker loops;
    // These save the shortest path a chain of loads each.
    private final RowPlanStack plans;
    private final EntitySlots ordinarySlots;
    private final OpenFastPaths openPaths;

    public RowSpawner(Editor editor) {
        super(editor);
        loops = editor.loops;
        openPaths = store.openPaths;
        plans = editor.contexts.root.plans;
        ordinarySlots = store.ordinary.slots;
    }

    void requireAllowed(boolean local) {
        editor.guard.admit(local ? "spawnLocal" : "spawn", local);
    }

    /** The table that a spawn made now goes to. The limits on tables and labels are met here. */
    public Table tableFor(SpawnLayout layout, boolean local) {

        if (!layout.plain) {
            layout.numberLabels();
        }
        Table table = layout.table(local);
        if (plans.depth() > 0) {
            Table spawnBuffer = store.tables.spawnBufferOf(table);
            store.notePendingEdits(spawnBuffer);
            return spawnBuffer;
        }
        if (table.hasPendingEdits && table.pending.gone.count() > Math.max(TOLERATED_DEAD_ROWS, table.size / 2)) {
            loops.settle(local);
        }
        return table;
    }

    public long spawn(SpawnLayout layout, Object[] values, boolean local) {
        Table table = tableFor(layout, local);
        table.reserve(1);
        layout.write(table, values);
        return admit(table, layout);
    }

    /**
     * The same for values that never change, which {@code source} stands for. While they keep coming, they are written
     * ahead into the spare rows a column at a time, so most spawns only take an id.
     */
    public long spawnConstant(Object source, SpawnLayout layout, Object[] values, boolean local) {
        Table table = tableFor(layout, local);
        if (table.readyFor != source || table.size >= table.readyEnd) {
            openPaths.spawning = null;
            writeAhead(table, source, layout, values);
        }
        if (openPaths.spawning != table && !table.hasPendingEdits && !local && layout.plain && isUnnoticed(table)) {
            openPaths.spawning = table;
        }
        return admit(table, layout);
    }

    /** Repeats the last ordinary {@link #spawnConstant} if it was of this source and a row is ready; else gives 0. */
    public long trySpawnAgain(Object source) {
        Table table = openPaths.spawning;
        if (table == null || !openPaths.isOnOwnThread()) {
            return 0;
        }
        int row = table.size;
        if (table.readyFor != source || row >= table.readyEnd || !ordinarySlots.hasFreeSlot()) {
            return 0;
        }
        long entity = ordinarySlots.reuse(table.id, row);
        table.entities[row] = entity;
        // The spawn that filled the rows has marked the table as occupied.
        table.size = row + 1;
        return entity;
    }

    /**
     * Appends equal entities, at least one, to the table from {@link #tableFor}. The caller has checked for room and
     * that no one listens, and holds the hooks.
     */
    public void spawnMany(Table table, SpawnLayout layout, Object[] values, int count) {
        int from = table.size;
        fill(table, layout, values, count);
        table.slots.allocateAll(table.entities, table.id, from, from + count);
        table.commit(count);
        layout.setBits(table, from, from + count);
        noteAppended(table, from, from + count);
    }

    /** Notifies watches and hooks of rows that were appended with their ids and bits. The caller holds the hooks. */
    public void noteAppended(Table table, int from, int to) {
        watchers.spawned(table, from, to);
        if (hooks.concern(table)) {
            for (int row = from; row < to; row++) {
                hooks.noteAll(table.entities[row], table, true);
            }
        }
    }

    /** Makes an entity of the values in the row after the table's last. */
    long admit(Table table, SpawnLayout layout) {
        int row = table.size;
        long entity = table.slots.allocate(table.id, row);
        table.entities[row] = entity;
        table.commit(1);
        if (!layout.plain) {
            layout.setBits(table, row, row + 1);
        }
        watchers.spawned(table, row, row + 1);
        if (listeners.any() || hooks.concern(table)) {
            notifyOfSpawn(entity, table);
        }
        return entity;
    }

    private void notifyOfSpawn(long entity, Table table) {
        hooks.noteAll(entity, table, true);
        listeners.notifyOf(Notification.SPAWNED, entity);
    }

    private boolean isUnnoticed(Table table) {
        return !table.isSpawnBuffer() && !listeners.any() && !hooks.concern(table) && !watchers.concern(table);
    }

    private static void writeAhead(Table table, Object source, SpawnLayout layout, Object[] values) {
        // Doubling keeps the waste below the use when templates take turns.
        int run = table.readyFor == source ? Math.min(2 * table.readyRun, MOST_ROWS_AHEAD) : 1;
        int count = Math.max(1, Math.min(run, table.entities.length - table.size));
        fill(table, layout, values, count);
        table.readyFor = source;
        table.readyRun = run;
        table.readyEnd = table.size + count;
    }

    private static void fill(Table table, SpawnLayout layout, Object[] values, int count) {
        table.reserve(count);
        layout.write(table, values);
        for (ColumnBlock block : table.blocks) {
            block.repeat(table.size, count);
        }
    }
}
