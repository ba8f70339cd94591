package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.LeafField;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes one field of a component that is not a primitive, without building the record.
 *
 * <p>Get one from {@link Mapper#refField(String, Class)} and keep it: it stays valid for the life of its world. Writes
 * bypass the record's constructor and any checks in it. Every method throws if the component is absent. If it was added
 * during the running loop, pass the entity's id and not the row.
 *
 * @param <V> the field's type
 */
@SuppressWarnings("unchecked") // a column is an array of its field's type
public final class RefField<V extends @Nullable Object> extends Field {
    /** A method reference to a record's accessor. */
    @FunctionalInterface
    public interface Getter<T, V extends @Nullable Object> extends Serializable {
        /** Reads the field. The library only looks at this method's name. */
        V get(T component);
    }

    private Object[][] columns = new Object[0][];

    RefField(ComponentAccess owner, LeafField leaf) {
        super(owner, leaf);
    }

    /** The row's value. */
    public V get(Row row) {
        Table table = row.liveTable();
        try {
            return (V) table.references[columnToRead(row)][row.index];
        } catch (ArrayIndexOutOfBoundsException e) {
            throw explain(table, row.index, row.plan.store, false);
        }
    }

    /** The entity's value. */
    public V get(long entity) {
        requireRead(entity);
        long place = store.value(entity, component);
        return (V) columns[PackedPlaces.table(place)][PackedPlaces.row(place)];
    }

    /** Replaces the row's value. */
    public void set(Row row, V value) {
        Table table = row.liveTable();
        if (isHooked() && columnToWrite(row) >= 0 && store.findValue(row.entity(), component) != PackedPlaces.NOWHERE) {
            set(row.entity(), value);
            return;
        }
        try {
            table.references[columnToWrite(row)][row.index] = value;
        } catch (ArrayIndexOutOfBoundsException e) {
            throw explain(table, row.index, row.plan.store, true);
        }
        table.mark(markNumber, row.index);
    }

    /** Replaces the entity's value. */
    public void set(long entity, V value) {
        long place = checkedPlaceToWrite(entity);
        if (isHooked()) {
            owner.editor.replacer.replaceField(entity, component, leaf, value);
        } else {
            columns[PackedPlaces.table(place)][PackedPlaces.row(place)] = value;
            written(entity);
        }
    }

    /**
     * Replaces the row's value only if it is not equal, so that watches see only real changes. Returns whether it did.
     */
    public boolean setIfChanged(Row row, V value) {
        requireWritable();
        boolean differs = !Objects.equals(get(row), value);
        if (differs) {
            set(row, value);
        }
        return differs;
    }

    /** Replaces the entity's value only if it is not equal, and returns whether it did. */
    public boolean setIfChanged(long entity, V value) {
        checkedPlaceToWrite(entity);
        boolean differs = !Objects.equals(get(entity), value);
        if (differs) {
            set(entity, value);
        }
        return differs;
    }

    /** The live column, to be read at the chunk's indexes until its callback returns. */
    public V[] read(Chunk chunk) {
        return (V[]) columns[tableToRead(chunk)];
    }

    /**
     * The live column, to be written at the chunk's indexes. Watches see all of the chunk as changed. It throws
     * {@link IllegalStateException} if the field's objects are ones that an {@code onRemove} hook may have to free.
     */
    public V[] write(Chunk chunk) {
        if (isHooked()) {
            throw new IllegalStateException(this + " cannot be written as an array: the onRemove hook of " + component
                    + " would miss the objects that are replaced; use set(row, value)");
        }
        return (V[]) columns[tableToWrite(chunk)];
    }

    @Override
    void bindColumns(Object[] byTable) {
        columns = (Object[][]) byTable;
    }

    private boolean isHooked() {
        return component.swapsAreHooked && store.values.mayHoldObjects(leaf);
    }
}
