package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Form;
import dev.phalanx.save.SaveException;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredType;
import dev.phalanx.save.internal.file.StoredValue;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the values for each column of a record among the stored columns of one table. */
final class ColumnBinder {
    private final ValueDecoder values;
    private final List<Object> arrays;
    private final int rows;
    private final Map<String, Class<?>> wanted = new HashMap<>();
    private final List<Object> bound = new ArrayList<>();
    private final List<String> zeroed = new ArrayList<>();
    private final BitSet read = new BitSet();

    /** In a stored record, a field that has a column. */
    private record Stored(int index) {}

    /** A field of what a nested record's migration has made. */
    private record Migrated(IntFunction<@Nullable Object> byRow) {}

    ColumnBinder(ValueDecoder values, List<Object> arrays, int rows) {
        this.values = values;
        this.arrays = arrays;
        this.rows = rows;
    }

    /** The record that the paths of a type's columns spell. */
    static StoredValue.Fields recordOf(StoredType type) {
        StoredValue.Fields root = new StoredValue.Fields(null, new HashMap<>());
        for (int index = 0; index < type.fields.size(); index++) {
            String[] path = type.fields.get(index).path().split("\\.", Form.maxDepth());
            Object node = root;
            for (int i = 0; i < path.length; i++) {
                if (!(node instanceof StoredValue.Fields record)
                        || (i == path.length - 1 && record.fields().containsKey(path[i]))) {
                    throw SaveFailure.altered("a field is both a record and a single value");
                }
                Object fresh = i == path.length - 1 ? new Stored(index) : new StoredValue.Fields(null, new HashMap<>());
                node = record.fields().computeIfAbsent(path[i], name -> fresh);
            }
        }
        return root;
    }

    /** {@code stored} is from {@link #recordOf}, with the form's own aliases and defaults applied. */
    Columns bind(Class<?> form, StoredType type, Object stored) {
        List<Columns.Description> described = Columns.describe(form);
        described.forEach(column -> wanted.put(column.path(), column.type()));
        bindFields("", form, stored);
        for (int index = read.nextClearBit(0); index < arrays.size(); index = read.nextClearBit(index + 1)) {
            values.losses.noteDropped(type.fields.get(index).path());
        }
        described.stream()
                .filter(column -> zeroed.contains(column.path())
                        && column.within().stream().noneMatch(values::isTransient))
                .forEach(column -> values.losses.noteZeroed(column.path()));
        values.losses.requireNone();
        Columns columns = new Columns(form, bound);
        if (!zeroed.isEmpty()) {
            requireBuildable(columns);
        }
        return columns;
    }

    private void bindFields(String prefix, Type declared, Object record) {
        Form form = Objects.requireNonNull(Form.of(DeclaredTypes.raw(declared)));
        Map<String, @Nullable Object> fields = FieldChanges.fieldsOf(record);
        for (int i = 0; i < form.fields().size(); i++) {
            Form.Field field = form.fields().get(i);
            String path = prefix + field.name();
            Type type = DeclaredTypes.resolve(field.declared(), declared);
            int index = i;
            Object node = record instanceof Migrated whole
                    ? new Migrated(row -> form.takeApart(Objects.requireNonNull(
                            whole.byRow().apply(row), "a migration has left a record around it null"))[index])
                    : fields == null ? null : fields.get(field.name());
            Object inner = bindOrOpen(path, type, node);
            if (inner != null) {
                bindFields(path + ".", type, inner);
            }
        }
    }

    /** Binds a column, or else gives the nested record that is to be gone through. */
    private @Nullable Object bindOrOpen(String path, Type declared, @Nullable Object stored) {
        try {
            Class<?> element = wanted.get(path);
            boolean isRecord = FieldChanges.fieldsOf(stored) != null && !(stored instanceof FieldChanges.DefaultValue);
            boolean reshaped = element == null ? stored instanceof Stored : isRecord;
            boolean migrates = (reshaped || stored instanceof StoredValue.Fields)
                    && values.isOutdated(DeclaredTypes.raw(declared));
            if (reshaped && !migrates) {
                throw SaveFailure.incompatible(
                        "it has changed between a record and a single value; give the type a migration");
            }
            Object node = migrates ? migrated(stored, declared) : stored;
            if (element != null) {
                bound.add(column(path, element, declared, node));
                return null;
            }
            return node instanceof Migrated || node instanceof FieldChanges.DefaultValue
                    ? node
                    : values.apply(values.changesOf(DeclaredTypes.raw(declared)), node == null ? Map.of() : node);
        } catch (RuntimeException e) {
            throw SaveFailure.decoding("field " + path, e);
        }
    }

    private Migrated migrated(@Nullable Object stored, Type declared) {
        List<@Nullable Object> built = new ArrayList<>(rows);
        for (int row = 0; row < rows; row++) {
            built.add(values.decode(valueAt(stored, row), declared));
        }
        return new Migrated(built::get);
    }

    private Object column(String path, Class<?> element, Type declared, @Nullable Object node) {
        if (node instanceof Stored stored
                && element.isPrimitive()
                && arrayOf(stored).getClass().getComponentType() == element) {
            return arrayOf(stored);
        }
        if (node == null) {
            zeroed.add(path);
        }
        Object array = Array.newInstance(element, rows);
        for (int row = 0; node != null && row < rows; row++) {
            Object value = node instanceof Migrated migrated
                    ? migrated.byRow().apply(row)
                    : values.decode(valueAt(node, row), declared);
            if (array instanceof Object[] objects) {
                objects[row] = value;
            } else {
                Array.set(array, row, value);
            }
        }
        return array;
    }

    /** One row of a stored field, as a resource or a list would have stored it. */
    private @Nullable Object valueAt(@Nullable Object node, int row) {
        if (node instanceof Stored stored) {
            Object array = arrayOf(stored);
            return array instanceof Object[] objects ? objects[row] : Array.get(array, row);
        }
        Map<String, @Nullable Object> fields =
                node instanceof FieldChanges.DefaultValue ? null : FieldChanges.fieldsOf(node);
        if (fields == null) {
            return node;
        }
        Map<String, @Nullable Object> inRow = new HashMap<>();
        fields.forEach((name, field) -> inRow.put(name, valueAt(field, row)));
        return node instanceof StoredValue.Fields ? new StoredValue.Fields(null, inRow) : inRow;
    }

    private Object arrayOf(Stored stored) {
        if (stored.index() >= arrays.size()) {
            throw SaveFailure.altered("a type with fields is listed as a marker");
        }
        read.set(stored.index());
        return arrays.get(stored.index());
    }

    /**
     * Columns bypass the record's constructor, as field handles do, so a zero that it rejects would be met only later
     * in the game. One row that it accepts shows that the zeros are not to blame for any other.
     */
    private void requireBuildable(Columns columns) {
        IntFunction<Object> records = columns.values();
        RuntimeException refusal = null;
        for (int row = 0; row < Math.min(rows, 64); row++) {
            try {
                Objects.requireNonNull(records.apply(row));
                return;
            } catch (RuntimeException e) {
                refusal = e;
            }
        }
        throw new SaveFailure(
                SaveException.Reason.INCOMPATIBLE,
                "the file lacks " + zeroed + ", and without a value the constructor of "
                        + columns.type().getSimpleName() + " threw " + refusal + "; give one with withDefault",
                refusal);
    }
}
