package dev.phalanx.save;

import dev.phalanx.ecs.state.Columns;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Fits the stored columns of one type to the game's present class. */
final class ColumnDecoder {
    final Class<?> type;

    private final StoredType stored;
    private final SavedType<?> saved;
    private final ValueDecoder values;
    private final NavigableMap<String, Integer> indexes = new TreeMap<>();

    ColumnDecoder(StoredType stored, SavedType<?> saved, ValueDecoder values) {
        this.stored = stored;
        this.saved = saved;
        this.values = values;
        type = saved.type;
        stored.fields.forEach(field -> indexes.put(field.path(), indexes.size()));
    }

    /** {@code arrays} is empty for what was a marker. */
    Columns decode(List<Object> arrays, int rows) {
        try {
            return rows == 0
                    ? Columns.of(type, 0, row -> "")
                    : stored.isHeldWhole() ? decodeWhole(arrays, rows) : decodeFields(arrays, rows);
        } catch (RuntimeException e) {
            throw SaveException.within("the type " + stored, SaveException.Reason.INCOMPATIBLE, e);
        }
    }

    /** Refuses a version that is newer or has no migration, for a type whose values are not needed. */
    void requireKnownVersion() {
        try {
            saved.migrations.formOf(stored.version, type);
        } catch (SaveException e) {
            throw SaveException.within("the type " + stored, e.reason(), e);
        }
    }

    /** Each value names its own type and version. */
    private Columns decodeWhole(List<Object> arrays, int rows) {
        saved.migrations.formOf(stored.version, type);
        return Columns.of(type, rows, row -> {
            Object value = values.decode(Array.get(arrays.get(0), row), type, FieldChanges.NONE, "");
            if (value == null) {
                throw SaveException.altered("a component is null");
            }
            return value;
        });
    }

    private Columns decodeFields(List<Object> arrays, int rows) {
        Class<?> form = saved.migrations.formOf(stored.version, type);
        if (!form.isRecord()) {
            throw ValueDecoder.misfit("a record", form);
        }
        Columns columns = bind(form, form == type ? saved.changes : FieldChanges.NONE, arrays, rows);
        if (stored.version == saved.migrations.version()) {
            return columns;
        }
        IntFunction<Object> old = columns.values();
        return Columns.of(type, rows, row -> saved.migrations.upgrade(stored.version, old.apply(row), type));
    }

    private Columns bind(Class<?> form, FieldChanges changes, List<Object> arrays, int rows) {
        List<Object> bound = new ArrayList<>();
        List<String> zeroed = new ArrayList<>();
        for (Columns.Description column : Columns.describe(form)) {
            try {
                Integer index = find(column.path(), changes);
                if (index != null && index >= arrays.size()) {
                    throw SaveException.altered("a type with fields is listed as a marker");
                }
                Object given = index == null ? changes.defaultOf(column.path()) : null;
                bound.add(
                        index != null
                                ? convert(arrays.get(index), rows, column, changes)
                                : filled(column.type(), rows, given));
                if (index == null && given == null) {
                    zeroed.add(column.path());
                }
            } catch (RuntimeException e) {
                throw SaveException.within("field " + column.path(), SaveException.Reason.INCOMPATIBLE, e);
            }
        }
        Columns columns = new Columns(form, bound);
        if (!zeroed.isEmpty()) {
            requireBuildable(columns, rows, zeroed);
        }
        return columns;
    }

    /** A field that has become a record, or a record that has become a field, is not one removed and one added. */
    private @Nullable Integer find(String path, FieldChanges changes) {
        List<String> candidates = changes.storedPaths(path);
        Integer index = candidates.stream()
                .map(indexes::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        for (String candidate : index == null && changes.defaultOf(path) == null ? candidates : List.<String>of()) {
            String inner = indexes.ceilingKey(candidate + ".");
            boolean reshaped = inner != null && FieldChanges.isInside(inner, candidate);
            for (int dot = candidate.indexOf('.'); dot >= 0; dot = candidate.indexOf('.', dot + 1)) {
                reshaped |= indexes.containsKey(candidate.substring(0, dot));
            }
            if (reshaped) {
                throw new SaveException(
                        SaveException.Reason.INCOMPATIBLE,
                        "it has changed between a record and a single value; give the type a migration");
            }
        }
        return index;
    }

    private Object convert(Object array, int rows, Columns.Description column, FieldChanges changes) {
        if (column.type().isPrimitive() && array.getClass().getComponentType() == column.type()) {
            return array;
        }
        Object converted = Array.newInstance(column.type(), rows);
        for (int row = 0; row < rows; row++) {
            Object value = values.decode(
                    array instanceof Object[] objects ? objects[row] : Array.get(array, row),
                    column.declared(),
                    changes,
                    column.path());
            if (converted instanceof Object[] objects) {
                objects[row] = value;
            } else {
                Array.set(converted, row, value);
            }
        }
        return converted;
    }

    private static Object filled(Class<?> element, int rows, @Nullable Object value) {
        Object array = Array.newInstance(element, rows);
        for (int row = 0; value != null && row < rows; row++) {
            Array.set(array, row, value);
        }
        return array;
    }

    /**
     * Columns bypass the record's constructor, as field handles do, so a zero that it refuses would be met only later
     * in the game. One row that it accepts shows that the zeros are not to blame for any other.
     */
    private static void requireBuildable(Columns columns, int rows, List<String> zeroed) {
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
        throw new SaveException(
                SaveException.Reason.INCOMPATIBLE,
                "the file lacks " + zeroed + ", and without a value the constructor of "
                        + columns.type().getSimpleName() + " threw " + refusal + "; give one with withDefault",
                refusal);
    }
}
