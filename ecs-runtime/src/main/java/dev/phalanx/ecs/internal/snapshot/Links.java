package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.type.Layout;
import dev.phalanx.ecs.internal.type.Leaf;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Form;
import dev.phalanx.ecs.state.InvalidStateException;
import dev.phalanx.ecs.state.TableState;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts the links in values and tables through a function. What holds no changed link is given back as it is. */
final class Links {
    private final Rules rules;
    private final LongUnaryOperator change;

    Links(Rules rules, LongUnaryOperator change) {
        this.rules = rules;
        this.change = change;
    }

    /** Local ids differ from run to run, so saves and checksums take a link to one for a link to nothing. */
    static long cutIfLocal(long link) {
        return link > 0 && Ids.isLocal(link) ? 0 : link;
    }

    @SuppressWarnings("ReferenceEquality") // the callers ask whether anything was replaced
    static boolean isSame(@Nullable Object a, @Nullable Object b) {
        return a == b;
    }

    TableState inTable(TableState table) {
        return table.with(
                table.components().stream()
                        .map(columns -> inColumns(columns, table.size()))
                        .toList(),
                table.marks());
    }

    /** {@code owner} names the value in errors. */
    Object inValue(Object value, String owner) {
        try {
            return Objects.requireNonNull(inValue(value, 0));
        } catch (RuntimeException e) {
            throw failure(owner, e);
        }
    }

    long[] inIds(long[] ids, int count) {
        long[] result = ids;
        for (int i = 0; i < count; i++) {
            long changed = change.applyAsLong(ids[i]);
            if (changed != ids[i]) {
                result = isSame(result, ids) ? Arrays.copyOf(ids, count) : result;
                result[i] = changed;
            }
        }
        return result;
    }

    private Columns inColumns(Columns columns, int rows) {
        Layout layout = Layout.of(columns.type());
        List<Object> arrays = new ArrayList<>(columns.arrays());
        for (Leaf leaf : layout.leaves()) {
            if (leaf.link()) {
                arrays.set(leaf.index(), inIds((long[]) arrays.get(leaf.index()), rows));
            } else if (mayHoldLinks(leaf.type()) && leaf.within().stream().noneMatch(rules::isTransient)) {
                try {
                    arrays.set(leaf.index(), inArray((Object[]) arrays.get(leaf.index()), rows, 0));
                } catch (RuntimeException e) {
                    throw failure(layout.name() + (leaf.path().isEmpty() ? "" : "." + leaf.path()), e);
                }
            }
        }
        return new Columns(columns.type(), arrays);
    }

    private boolean mayHoldLinks(Class<?> type) {
        if (type.isArray()) {
            return mayHoldLinks(type.getComponentType());
        }
        Rules.Coder coder = Modifier.isFinal(type.getModifiers()) ? rules.coderOf(type) : null;
        return !Rules.isAtom(coder != null ? coder.storedType() : type);
    }

    private @Nullable Object inValue(@Nullable Object value, int depth) {
        if (value == null || !mayHoldLinks(value.getClass()) || rules.isTransient(value.getClass())) {
            return value;
        }
        if (depth == Form.maxDepth()) {
            throw InvalidStateException.misfit(
                    "its values lie more than " + Form.maxDepth() + " deep, or hold themselves", null);
        }
        Rules.Coder coder = rules.coderOf(value.getClass());
        if (coder != null) {
            Object stored = coder.encode().apply(value);
            Object changed = Objects.requireNonNull(inValue(stored, depth + 1));
            return isSame(changed, stored) ? value : coder.decode().apply(changed);
        }
        if (value instanceof Object[] array) {
            return inArray(array, array.length, depth + 1);
        }
        if (value instanceof List<?> list) {
            @Nullable Object[] array = list.toArray();
            @Nullable Object[] changed = inArray(array, array.length, depth + 1);
            return isSame(changed, array) ? value : new ArrayList<>(Arrays.asList(changed));
        }
        Form form = Form.of(value.getClass());
        return form == null ? value : inFields(form, value, depth);
    }

    private @Nullable Object[] inArray(@Nullable Object[] values, int count, int depth) {
        @Nullable Object[] result = values;
        Object changed = null;
        for (int i = 0; i < count; i++) {
            changed = i > 0 && isSame(values[i], values[i - 1]) ? changed : inValue(values[i], depth);
            if (!isSame(changed, values[i])) {
                result = isSame(result, values) ? Arrays.copyOf(values, count) : result;
                result[i] = changed;
            }
        }
        return result;
    }

    private Object inFields(Form form, Object value, int depth) {
        @Nullable Object[] parts = form.takeApart(value);
        boolean changed = false;
        for (int i = 0; i < parts.length; i++) {
            Object part = parts[i];
            if (form.fields().get(i).isLink() && part instanceof Long link) {
                parts[i] = change.applyAsLong(link);
                changed |= !link.equals(parts[i]);
            } else {
                parts[i] = inValue(part, depth + 1);
                changed |= !isSame(parts[i], part);
            }
        }
        return changed ? form.build(parts) : value;
    }

    private static InvalidStateException failure(String owner, RuntimeException cause) {
        boolean ours = cause instanceof InvalidStateException;
        return InvalidStateException.misfit(owner + ": " + (ours ? cause.getMessage() : cause), ours ? null : cause);
    }
}
