package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.Block;
import dev.phalanx.ecs.internal.type.Layout;
import dev.phalanx.ecs.internal.type.Leaf;
import dev.phalanx.ecs.state.Form;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Copies the mutable values that a snapshot must not share with its world. */
final class Copiers {
    private static final ClassValue<Boolean> HOLDS_ONLY_ATOMS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return !type.isRecord()
                    || Layout.of(type).leaves().stream()
                            .allMatch(leaf -> Rules.isAtom(leaf.type())
                                    && leaf.within().stream()
                                            .allMatch(outer -> outer.isRecord() || Rules.isAtom(outer)));
        }
    };

    /** Shares everything. */
    static final Copiers NONE = new Copiers(null);

    private final @Nullable Rules rules;

    Copiers(@Nullable Rules rules) {
        this.rules = rules;
    }

    /** Whether some column of a component may hold a value that has a copier. */
    boolean concern(Component component) {
        List<Leaf> leaves = component.layout.leaves();
        for (int i = 0; rules != null && rules.hasCopiers() && i < leaves.size(); i++) {
            if (!Rules.isAtom(leaves.get(i).type())) {
                return true;
            }
        }
        return false;
    }

    /** Replaces the values in the first rows of a block with their copies. */
    void copyInPlace(Component component, Block block, int rows) {
        if (hasRecordWithCopier(component.layout)) {
            for (int row = 0; row < rows; row++) {
                component.codec.write(block, row, copyWhole(component.codec.read(block, row)));
            }
            return;
        }
        for (Leaf leaf : component.layout.leaves()) {
            if (!Rules.isAtom(leaf.type())) {
                @Nullable Object[] column = (Object[]) block.column(leaf.index());
                for (int row = 0; row < rows; row++) {
                    Object value = column[row];
                    if (value != null) {
                        // A field of a record's type has a column only if that record lies inside itself.
                        boolean opened = value instanceof Record && !leaf.type().isRecord();
                        Object copy = opened ? copyWhole(value) : copyField(value);
                        requireFit(component.name(), leaf.path(), leaf.type(), copy);
                        column[row] = copy;
                    }
                }
            }
        }
    }

    /** An onRemove hook frees such an object, so a snapshot that shared it would bring back a freed one. */
    void requireCopierIfHooked(Component component, Block block, int rows) {
        if (rules == null || !component.swapsAreHooked) {
            return;
        }
        Object[] column = (Object[]) block.column(0);
        for (int row = 0; row < rows; row++) {
            Class<?> type = column[row].getClass();
            if (rules.copierOf(type) == null && !Rules.isAtom(type)) {
                throw new IllegalStateException(
                        "cannot take a snapshot: " + component + " is held by reference and has a hook,"
                                + " so a restore could bring back one that the hook has freed; give"
                                + " the world a copier with"
                                + " World.builder().copier(" + component + ".class, ..), or keep it on a local entity");
            }
        }
    }

    /** Copies resources or events. */
    void copyAll(List<Object> source, List<Object> target) {
        for (int i = 0; i < source.size(); i++) {
            target.add(copyWhole(source.get(i)));
        }
    }

    /** Treats a record like a component: its vectors are copied, and so are the fields that have a copier. */
    Object copyWhole(Object value) {
        return copyWhole(value, 0);
    }

    private Object copyWhole(Object value, int depth) {
        Class<?> type = value.getClass();
        if (rules == null || rules.copierOf(type) != null) {
            return copyField(value);
        }
        Form form = Form.of(type);
        if (form == null || depth == Form.maxDepth() || (type.isRecord() && HOLDS_ONLY_ATOMS.get(type))) {
            return value;
        }
        @Nullable Object[] parts = form.takeApart(value);
        boolean changed = !type.isRecord();
        for (int i = 0; i < parts.length; i++) {
            Object part = parts[i];
            // A record inside itself is held by reference, here as in a component.
            parts[i] = part == null || part.getClass() == type ? part : copyWhole(part, depth + 1);
            if (!Links.isSame(parts[i], part)) {
                changed = true;
                requireFit(
                        type.getSimpleName(),
                        form.fields().get(i).name(),
                        form.fields().get(i).type(),
                        parts[i]);
            }
        }
        return changed ? form.build(parts) : value;
    }

    /** Such a record is spread over columns, and must be put together for its copier. */
    private boolean hasRecordWithCopier(Layout layout) {
        for (Leaf leaf : layout.leaves()) {
            for (int i = 0;
                    rules != null
                            && !Rules.isAtom(leaf.type())
                            && i < leaf.within().size() - 1;
                    i++) {
                if (rules.copierOf(leaf.within().get(i)) != null) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The copier of a supertype may give another class than it was given. */
    private static void requireFit(String owner, String path, Class<?> declared, @Nullable Object copy) {
        if (copy != null && !declared.isPrimitive() && !declared.isInstance(copy)) {
            throw new IllegalStateException("cannot copy " + owner + (path.isEmpty() ? "" : "." + path)
                    + ": its copier gave a " + copy.getClass().getName() + " where a " + declared.getSimpleName()
                    + " is needed");
        }
    }

    private Object copyField(Object value) {
        UnaryOperator<Object> copier = rules == null ? null : rules.copierOf(value.getClass());
        return copier == null ? value : copier.apply(value);
    }
}
