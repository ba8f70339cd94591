package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.Watchers;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;

/** Appends new entities to tables. Values are written before ids are taken, so a refused value changes nothing. */
public final class Spawner {
    /** Outside loops, a table with more dead rows than this, and than living ones, is tidied before it grows. */
    private static final int TOLERATED_DEAD_ROWS = 1024;

    private final Store store;
    private final Loops loops;
    private final Watchers watchers;

    public Spawner(Editor editor) {
        store = editor.store;
        loops = editor.loops;
        watchers = editor.watchers;
    }

    /** The table that a spawn made now goes to. */
    public Table tableFor(Recipe recipe, boolean local) {
        Table table = recipe.table(local);
        if (loops.depth() > 0) {
            Table nursery = store.tables.nurseryOf(table);
            store.disturb(nursery);
            return nursery;
        }
        if (table.disturbed && table.pending.gone() > Math.max(TOLERATED_DEAD_ROWS, table.size / 2)) {
            loops.settle();
        }
        return table;
    }

    public long spawn(Recipe recipe, Object[] values, boolean local) {
        Table table = tableFor(recipe, local);
        int row = table.size;
        writeRow(table, recipe, values, 1);
        for (Component component : recipe.components) {
            if (component.marker) {
                table.bits.column(component.number).set(row);
            }
        }
        long entity = table.realm.slots.allocate(table.id, row);
        table.entities[row] = entity;
        table.commit(1);
        watchers.spawned(table, row, row + 1);
        return entity;
    }

    /** Appends equal entities, at least one, to the table from {@link #tableFor}. */
    public void spawnMany(Table table, Recipe recipe, Object[] values, int count) {
        int from = table.size;
        writeRow(table, recipe, values, count);
        for (Component component : recipe.components) {
            if (component.marker) {
                table.bits.column(component.number).setRange(from, from + count);
            } else {
                component.block(table.id).repeat(from, count);
            }
        }
        for (int row = from; row < from + count; row++) {
            table.entities[row] = table.realm.slots.allocate(table.id, row);
        }
        table.commit(count);
        watchers.spawned(table, from, from + count);
    }

    private static void writeRow(Table table, Recipe recipe, Object[] values, int room) {
        table.realm.slots.requireRoom(room);
        table.reserve(room);
        Component[] components = recipe.components;
        for (int i = 0; i < components.length; i++) {
            Component component = components[i];
            if (!component.marker) {
                component.codec.write(component.block(table.id), table.size, values[i]);
            }
        }
    }
}
