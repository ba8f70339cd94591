package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.compiled.PublicTypes.Target;
import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.edit.UninlinedEdits;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.LeafField;
import java.util.Arrays;
import java.util.Objects;

/**
 * What all field handles share.
 *
 * <p>An access by row has only the checks of two array indexes, and every misuse is made to fail one of them; {@link
 * #explain} then works out which it was. That keeps it short where no compiled loop has replaced it, as in a chunk.
 */
abstract sealed class Field
        permits BooleanField, ByteField, CharField, DoubleField, FloatField, IntField, LongField, RefField, ShortField {
    static {
        // Loads every kind now. HotSpot discards code that it compiled while only one was loaded, and a frame stalls.
        Objects.requireNonNull(Field.class.getPermittedSubclasses());
    }

    final Store store;
    final EntitySlots slots;
    final Component component;
    final Target target;
    int markNumber;
    long mainTable;

    final ComponentAccess owner;
    final LeafField leaf;
    private final EditGuard guard;
    private final int number;

    private final int worldToRead;
    /** No world's number, if this handle may not write. */
    private final int worldToWrite;

    Field(ComponentAccess owner, LeafField leaf) {
        this.owner = owner;
        this.leaf = leaf;
        store = owner.editor.store;
        guard = owner.editor.guard;
        slots = store.ordinary.slots;
        component = owner.component;
        number = component.handleNumber(leaf);
        target = new Target(store, component, leaf, owner.writable);

        worldToRead = store.number;
        worldToWrite = owner.writable ? store.number : 0;
    }

    abstract void bindColumns(Object[] byTable);

    final void bind() {
        mainTable = component.mainTable();
        bindColumns(component.columnsByTable(leaf.index()));
        markNumber = component.markNumber();
    }

    /** The field's index among a table's columns; negative for a row of another world. */
    final int columnToRead(Row row) {
        int column = number | -(row.world ^ worldToRead);
        if (store.isContested(component) && column >= 0) {
            row.plan.checks.checkRead(row.plan, row.table, row.index, row.index + 1, component, leaf.index());
        }
        return column;
    }

    /** The same, and also negative if this handle or the row may not write. */
    final int columnToWrite(Row row) {
        int column = number | -(row.plan.worldToWrite ^ worldToWrite);
        if (guard.isRaised() && column >= 0) {
            row.plan.checks.checkWrite(row.table, row.index, component, leaf.index());
        }
        return column;
    }

    final RuntimeException explain(Table table, int index, Store rowStore, boolean writing) {
        if (rowStore != store || (writing && !owner.writable)) {
            return owner.refusal(rowStore);
        }
        if (component.findBlock(table.id) != null) {
            return owner.refusalOfOtherLoop();
        }
        long entity = table.entities[index];
        if (store.findValue(entity, component) == PackedPlaces.NOWHERE) {
            return store.describer.missing(entity, component.name());
        }
        return new IllegalStateException(
                Ids.name(entity) + " gained its " + component.name() + " during this loop, so its row has no " + this
                        + " yet; pass row.entity() to the handle, or use the mapper");
    }

    /** Comes before a read by id. */
    final void requireRead(long entity) {
        if (store.isContested(component)) {
            owner.editor.requireRead(entity, component, leaf.index());
        }
    }

    final int tableToRead(Chunk chunk) {
        int id = tableOf(chunk);
        if (store.isContested(component)) {
            chunk.plan.checks.checkRead(chunk.plan, chunk.table, chunk.from, chunk.to, component, leaf.index());
        }
        return id;
    }

    private int tableOf(Chunk chunk) {
        Table table = chunk.tableFor(store, owner);
        if (component.findBlock(table.id) == null) {
            throw new IllegalArgumentException("the chunk of " + Ids.name(table.entities[chunk.from])
                    + " has no column for " + this + "; require " + component.name() + " in the aspect");
        }
        return table.id;
    }

    final int tableToWrite(Chunk chunk) {
        owner.requireWritable();
        if (!chunk.plan.isWritable()) {
            throw owner.refusalOfOtherLoop();
        }
        int id = tableOf(chunk);
        if (guard.isRaised()) {
            chunk.plan.checks.checkWrite(chunk.table, chunk.from, component, leaf.index());
        }
        byte[] marks = chunk.table.marks(markNumber);
        if (marks != null) {
            Arrays.fill(marks, chunk.from, chunk.to, (byte) 1);
            chunk.table.written = true;
        }
        return id;
    }

    final void requireWritable() {
        owner.requireWritable();
    }

    /** The entity's word in the index of ordinary entities, or nowhere. */
    final long indexWord(long entity) {
        return slots.word(Ids.slot(entity));
    }

    /** Whether a write by id needs no check but that the entity has the component. */
    final boolean writesFreely() {
        return worldToWrite != 0 && guard.letsWrite(component);
    }

    final long checkedPlaceToWrite(long entity) {
        requireWritable();
        return UninlinedEdits.placeToWrite(owner.editor, entity, component, leaf.index());
    }

    final void written(long entity) {
        if (markNumber != 0) {
            UninlinedEdits.written(owner.editor, entity, component);
        }
    }

    @Override
    public final String toString() {
        return component.name() + "." + leaf.path();
    }
}
