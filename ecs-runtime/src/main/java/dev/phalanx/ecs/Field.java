package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Epoch;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.Leaf;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What all field handles share. The methods on hot paths have no branch but one that throws. */
abstract class Field {
    final Store store;
    final Component component;
    byte @Nullable [][] marks;

    private final FieldOwner owner;
    private final Leaf leaf;
    private final Epoch readEpoch;
    private final Epoch writeEpoch;

    Field(FieldOwner owner, Leaf leaf) {
        this.owner = owner;
        this.leaf = leaf;
        store = owner.editor.store;
        component = owner.component;
        readEpoch = store.epoch;
        writeEpoch = owner.writeEpoch();
    }

    abstract void bindColumns(Object[] byTable);

    final void bind() {
        bindColumns(component.columnsByTable(leaf));
        marks = component.marks();
    }

    final int tableToRead(Row row) {
        if (row.epoch != readEpoch.value()) {
            throw owner.refusal(row.store, false);
        }
        return row.table;
    }

    final int tableToWrite(Row row) {
        if (row.epoch != writeEpoch.value()) {
            throw owner.refusal(row.store, true);
        }
        return row.table;
    }

    final int tableToRead(Chunk chunk) {
        if (chunk.epoch != readEpoch.value()) {
            throw owner.refusal(chunk.store, false);
        }
        if (component.findBlock(chunk.table) == null) {
            throw new IllegalArgumentException("the chunk of " + Ids.name(entityAt(chunk.table, chunk.from))
                    + " has no column for " + this + "; require " + component.name() + " in the aspect");
        }
        return chunk.table;
    }

    final int tableToWrite(Chunk chunk) {
        owner.requireWritable();
        int table = tableToRead(chunk);
        if (marks != null) {
            Arrays.fill(marks[table], chunk.from, chunk.to, (byte) 1);
            store.marksWritten = true;
        }
        return table;
    }

    final long placeToWrite(long entity) {
        owner.requireWritable();
        return store.value(entity, component);
    }

    final void written(long entity) {
        owner.editor.watchers.written(entity, component);
    }

    /** For a row whose table has no such column: the value was added in this loop, or is absent. */
    final long entityAt(int table, int index) {
        return store.tables.get(table).entities[index];
    }

    @Override
    public final String toString() {
        return component.name() + "." + leaf.path();
    }
}
