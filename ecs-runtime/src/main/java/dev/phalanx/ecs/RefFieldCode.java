package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.type.Leaf;

/** The pattern of which each reference field gets its own copy, like its primitive kin. */
@SuppressWarnings("unchecked") // a column is an array of its field's type
final class RefFieldCode<V> extends RefField<V> {
    RefFieldCode(FieldOwner owner, Leaf leaf) {
        super(owner, leaf);
    }

    @Override
    public V get(Row row) {
        int table = tableToRead(row);
        Object[] column = table < columns.length ? columns[table] : null;
        return column == null ? get(entityAt(table, row.index)) : (V) column[row.index];
    }

    @Override
    public V get(long entity) {
        long place = store.value(entity, component);
        return (V) columns[Places.table(place)][Places.row(place)];
    }

    @Override
    public void set(Row row, V value) {
        int table = tableToWrite(row);
        Object[] column = table < columns.length ? columns[table] : null;
        if (column == null) {
            set(entityAt(table, row.index), value);
            return;
        }
        column[row.index] = value;
        if (marks != null) {
            marks[table][row.index] = 1;
            store.marksWritten = true;
        }
    }

    @Override
    public void set(long entity, V value) {
        long place = placeToWrite(entity);
        columns[Places.table(place)][Places.row(place)] = value;
        written(entity);
    }
}
