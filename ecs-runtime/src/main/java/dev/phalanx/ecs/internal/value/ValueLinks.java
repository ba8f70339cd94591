package dev.phalanx.ecs.internal.value;

import static dev.phalanx.internal.Identity.isSame;

import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.ecs.internal.type.Composition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts the links in a value through a function. What holds no changed link is given back as it is. */
public final class ValueLinks {
    /** For each field of a record, whether it is marked as an entity id. */
    private static final ClassValue<boolean[]> LINKS = ClassValues.of(record -> {
        Composition composition = Composition.ofRecord(record);
        boolean[] links = new boolean[composition.accessors().size()];
        for (int i = 0; i < links.length; i++) {
            links[i] = composition.isLink(i);
        }
        return links;
    });

    private final ValueTypes types;
    private final TypePolicy rules;
    private final boolean inTransients;
    private final LongUnaryOperator change;

    /** Values lie too deep inside each other, or hold themselves. */
    public static final class TooDeep extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        TooDeep() {
            super(ValueKind.TOO_DEEP);
        }
    }

    /** {@code inTransients} tells whether it looks inside transient values too. */
    public ValueLinks(ValueTypes types, boolean inTransients, LongUnaryOperator change) {
        this.types = types;
        rules = types.rules;
        this.inTransients = inTransients;
        this.change = change;
    }

    public Object inValue(Object value) {
        return inValue(value, 0);
    }

    /** The same for the start of an array, which it does not write. */
    public @Nullable Object[] inArray(@Nullable Object[] values, int count) {
        return inArray(values, count, 0);
    }

    private Object inValue(Object value, int depth) {
        Class<?> type = value.getClass();
        if (!types.mayHoldLinks(type) || (!inTransients && rules.isTransient(type))) {
            return value;
        }
        if (depth == ValueKind.MAX_DEPTH) {
            throw new TooDeep();
        }
        TypePolicy.Coder coder = rules.coderOf(type);
        if (coder != null) {
            Object stored = coder.encode().apply(value);
            Object changed = inValue(stored, depth + 1);
            return isSame(changed, stored) ? value : coder.decode().apply(changed);
        }
        ValueKind kind = ValueKind.of(type);
        if (kind == ValueKind.OPAQUE && value instanceof List<?> list) {
            List<?> plain = new ArrayList<>(list);
            Object changed = inValue(plain, depth);
            return isSame(changed, plain) ? value : changed;
        }
        if (kind == ValueKind.LAMBDA) {
            return value;
        }
        @Nullable Object[] parts = kind.partsOf(value);
        @Nullable Object[] changed = inArray(parts, parts.length, depth + 1);
        if (kind == ValueKind.RECORD) {
            changed = inFields(LINKS.get(type), changed);
        }
        return isSame(changed, parts) ? value : kind.rebuild(value, changed);
    }

    private @Nullable Object[] inArray(@Nullable Object[] values, int count, int depth) {
        @Nullable Object[] result = values;
        Object changed = null;
        for (int i = 0; i < count; i++) {
            Object value = values[i];
            if (i == 0 || !isSame(value, values[i - 1])) {
                changed = value == null ? null : inValue(value, depth);
            }
            if (!isSame(changed, value)) {
                result = isSame(result, values) ? Arrays.copyOf(values, count) : result;
                result[i] = changed;
            }
        }
        return result;
    }

    private @Nullable Object[] inFields(boolean[] links, @Nullable Object[] fields) {
        @Nullable Object[] result = fields;
        for (int i = 0; i < links.length; i++) {
            if (links[i] && fields[i] instanceof Long link) {
                long changed = change.applyAsLong(link);
                if (changed != link) {
                    result = isSame(result, fields) ? fields.clone() : result;
                    result[i] = changed;
                }
            }
        }
        return result;
    }
}
