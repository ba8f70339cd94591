package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.state.Columns;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredType;
import dev.phalanx.save.internal.file.StoredValue;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Fits the stored columns of one type to the game's present class. */
final class ColumnDecoder {
    final Class<?> type;

    private final StoredType stored;
    private final RegisteredType saved;
    private final ValueDecoder values;
    private StoredValue.@Nullable Fields record;

    ColumnDecoder(StoredType stored, RegisteredType saved, ValueDecoder values) {
        this.stored = stored;
        this.saved = saved;
        this.values = values;
        type = saved.type;
    }

    /** {@code arrays} is empty for what was a marker. */
    Columns decode(List<Object> arrays, int rows) {
        try {
            values.losses.begin();
            return rows == 0
                    ? Columns.of(type, 0, row -> "")
                    : stored.isHeldAsObject() ? decodeObjects(arrays, rows) : decodeFields(arrays, rows);
        } catch (RuntimeException e) {
            throw SaveFailure.decoding("the type " + stored, e);
        }
    }

    /** Throws for a version that is newer or has no migration, for a type whose values are not needed. */
    void requireKnownVersion() {
        try {
            saved.migrations.formOf(stored.version, type);
        } catch (SaveFailure e) {
            throw SaveFailure.decoding("the type " + stored, e);
        }
    }

    /** Each value names its own type and version. One whose type is skipped leaves a null. */
    private Columns decodeObjects(List<Object> arrays, int rows) {
        saved.migrations.formOf(stored.version, type);
        @Nullable Object[] built = (Object[]) Array.newInstance(type, rows);
        for (int row = 0; row < rows; row++) {
            Object value = Array.get(arrays.get(0), row);
            if (value == null) {
                throw SaveFailure.altered("a component is null");
            }
            built[row] = values.decode(value, type);
        }
        return type.isRecord()
                ? Columns.of(type, rows, row -> Objects.requireNonNull(built[row]))
                : new Columns(type, List.<Object>of((Object) built));
    }

    private Columns decodeFields(List<Object> arrays, int rows) {
        Class<?> form = saved.migrations.formOf(stored.version, type);
        if (!form.isRecord()) {
            throw ValueDecoder.typeMismatch("a record", form);
        }
        if (record == null) {
            record = ColumnBinder.recordOf(stored);
        }
        Columns columns =
                new ColumnBinder(values, arrays, rows).bind(form, stored, values.apply(saved.changesOf(form), record));
        if (stored.version == saved.migrations.version()) {
            return columns;
        }
        IntFunction<Object> old = columns.values();
        return Columns.of(type, rows, row -> saved.migrations.upgrade(stored.version, old.apply(row), type));
    }
}
