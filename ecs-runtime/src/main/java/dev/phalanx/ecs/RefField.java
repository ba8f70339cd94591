package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.type.Leaf;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes one field of a component that is no primitive, without building the record.
 *
 * <p>Get one from {@link Mapper#refField(String, Class)} and keep it: it stays valid for the life of its world. Writes
 * bypass the record's constructor and any checks in it. Every method throws if the component is absent.
 *
 * @param <V> the field's type
 */
public abstract class RefField<V extends @Nullable Object> extends Field {
    /** A method reference to a record's accessor. */
    @FunctionalInterface
    public interface Getter<T, V extends @Nullable Object> extends Serializable {
        /** Reads the field. The library only looks at this method's name. */
        V get(T component);
    }

    Object[][] columns = new Object[0][];

    RefField(FieldOwner owner, Leaf leaf) {
        super(owner, leaf);
    }

    /** The row's value. */
    public abstract V get(Row row);

    /** The entity's value. */
    public abstract V get(long entity);

    /** Replaces the row's value. */
    public abstract void set(Row row, V value);

    /** Replaces the entity's value. */
    public abstract void set(long entity, V value);

    /**
     * Replaces the row's value only if it is not equal, so that watches see no idle write, and tells whether it did.
     */
    public final boolean setIfChanged(Row row, V value) {
        tableToWrite(row);
        boolean differs = !Objects.equals(get(row), value);
        if (differs) {
            set(row, value);
        }
        return differs;
    }

    /** Replaces the entity's value only if it is not equal, and tells whether it did. */
    public final boolean setIfChanged(long entity, V value) {
        placeToWrite(entity);
        boolean differs = !Objects.equals(get(entity), value);
        if (differs) {
            set(entity, value);
        }
        return differs;
    }

    /** The live column, to be read at the chunk's indexes until its callback returns. */
    @SuppressWarnings("unchecked") // a column is an array of its field's type
    public final V[] read(Chunk chunk) {
        return (V[]) columns[tableToRead(chunk)];
    }

    /** The live column, to be written at the chunk's indexes. Watches see all of the chunk as changed. */
    @SuppressWarnings("unchecked") // a column is an array of its field's type
    public final V[] write(Chunk chunk) {
        return (V[]) columns[tableToWrite(chunk)];
    }

    @Override
    final void bindColumns(Object[] byTable) {
        columns = (Object[][]) byTable;
    }
}
