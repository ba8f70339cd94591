package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.Watchers;
import dev.phalanx.ecs.internal.query.Plans;
import dev.phalanx.ecs.internal.store.Shortcuts;
import dev.phalanx.ecs.internal.store.Slots;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.Block;

/** Appends new entities to tables. Values are written before ids are taken, so a refused value changes nothing. */
public final class Spawner {
    /** Outside loops, a table with more dead rows than this, and than living ones, is tidied before it grows. */
    private static final int TOLERATED_DEAD_ROWS = 1024;

    private static final int MOST_ROWS_AHEAD = 512;

    private final Store store;
    private final Loops loops;
    private final Watchers watchers;
    private final Hooks hooks;
    private final Listeners listeners;
    // These save the shortest path a chain of loads each.
    private final Plans plans;
    private final Slots ordinarySlots;
    private final Shortcuts shortcuts;

    public Spawner(Editor editor) {
        store = editor.store;
        loops = editor.loops;
        watchers = editor.watchers;
        hooks = editor.hooks;
        listeners = editor.listeners;
        shortcuts = store.shortcuts;
        plans = editor.works.root.plans;
        ordinarySlots = store.ordinary.slots;
    }

    /** The table that a spawn made now goes to. The limits on tables and labels are met here. */
    public Table tableFor(Recipe recipe, boolean local) {

        if (!recipe.plain) {
            recipe.numberLabels();
        }
        Table table = recipe.table(local);
        if (plans.depth() > 0) {
            Table nursery = store.tables.nurseryOf(table);
            store.disturb(nursery);
            return nursery;
        }
        if (table.disturbed && table.pending.gone.count() > Math.max(TOLERATED_DEAD_ROWS, table.size / 2)) {
            loops.settle(local);
        }
        return table;
    }

    public long spawn(Recipe recipe, Object[] values, boolean local) {
        Table table = tableFor(recipe, local);
        table.reserve(1);
        recipe.write(table, values);
        return admit(table, recipe);
    }

    /**
     * The same for values that never change, which {@code source} stands for. While they keep coming, they are written
     * ahead into the spare rows a column at a time, so most spawns only take an id.
     */
    public long spawnConstant(Object source, Recipe recipe, Object[] values, boolean local) {
        Table table = tableFor(recipe, local);
        if (table.readyFor != source || table.size >= table.readyEnd) {
            shortcuts.spawning = null;
            writeAhead(table, source, recipe, values);
        }
        if (shortcuts.spawning != table && !table.disturbed && !local && recipe.plain && isUnnoticed(table)) {
            shortcuts.spawning = table;
        }
        return admit(table, recipe);
    }

    /** Repeats the last ordinary {@link #spawnConstant} if it was of this source and a row is ready; else gives 0. */
    public long trySpawnAgain(Object source) {
        Table table = shortcuts.spawning;
        if (table == null || !shortcuts.isOnOwnThread()) {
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
    public void spawnMany(Table table, Recipe recipe, Object[] values, int count) {
        int from = table.size;
        fill(table, recipe, values, count);
        table.slots.allocateAll(table.entities, table.id, from, from + count);
        table.commit(count);
        recipe.setBits(table, from, from + count);
        noteAppended(table, from, from + count);
    }

    /** Tells all who wait for it of rows that were appended with their ids and bits. The caller holds the hooks. */
    public void noteAppended(Table table, int from, int to) {
        watchers.spawned(table, from, to);
        if (hooks.concern(table)) {
            for (int row = from; row < to; row++) {
                hooks.noteAll(table.entities[row], table, true);
            }
        }
    }

    private long admit(Table table, Recipe recipe) {
        int row = table.size;
        long entity = table.slots.allocate(table.id, row);
        table.entities[row] = entity;
        table.commit(1);
        if (!recipe.plain) {
            recipe.setBits(table, row, row + 1);
        }
        watchers.spawned(table, row, row + 1);
        if (listeners.any() || hooks.concern(table)) {
            announce(entity, table);
        }
        return entity;
    }

    private void announce(long entity, Table table) {
        hooks.noteAll(entity, table, true);
        listeners.tell(Listeners.News.SPAWNED, entity, 0, 0, Call.NO_VALUE);
    }

    private boolean isUnnoticed(Table table) {
        return !table.isNursery() && !listeners.any() && !hooks.concern(table) && !watchers.concern(table);
    }

    private static void writeAhead(Table table, Object source, Recipe recipe, Object[] values) {
        // Doubling keeps the waste below the use when templates take turns.
        int run = table.readyFor == source ? Math.min(2 * table.readyRun, MOST_ROWS_AHEAD) : 1;
        int count = Math.max(1, Math.min(run, table.entities.length - table.size));
        fill(table, recipe, values, count);
        table.readyFor = source;
        table.readyRun = run;
        table.readyEnd = table.size + count;
    }

    private static void fill(Table table, Recipe recipe, Object[] values, int count) {
        table.reserve(count);
        recipe.write(table, values);
        for (Block block : table.blocks) {
            block.repeat(table.size, count);
        }
    }
}
