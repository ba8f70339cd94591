package dev.phalanx.ecs.internal.value;

import static dev.phalanx.internal.Identity.isSame;

import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.Composition;
import dev.phalanx.ecs.internal.type.LeafField;
import dev.phalanx.internal.ClassNames;
import java.lang.reflect.RecordComponent;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Copies all that is mutable in a value, and gives back as it is what holds nothing mutable. Until {@link #forget}, two
 * holders of one object get the same copy.
 */
public final class ValueCopier {
    /** What becomes of an object that cannot be copied. */
    public enum Uncopyable {
        REFUSED,
        /** A transient one is no part of the simulation, so a snapshot need not rewind it. */
        KEPT_IF_TRANSIENT,
        /** But for a transient one that a hook may have freed. */
        KEPT
    }

    public final ValueTypes types;

    private final TypePolicy rules;
    private final Uncopyable policy;
    private final String deed;
    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>(2);

    /** Whether the values that are being copied belong to a component that a hook may free. */
    private boolean hooked;

    /** {@code deed} follows "cannot" in errors. */
    public ValueCopier(ValueTypes types, Uncopyable policy, String deed) {
        this.types = types;
        this.policy = policy;
        this.deed = deed;
        rules = types.rules;
    }

    /** Copies an entire value. {@code role}, such as "the resource ", comes before its class in errors. */
    public Object copy(Object value, String role) {
        hooked = false;
        try {
            return copy(value, 0, false);
        } catch (Refusal refusal) {
            throw explain(refusal, role + ClassNames.of(value.getClass()));
        }
    }

    /** The same, but it gives null where that refuses. */
    public @Nullable Object findCopy(Object value) {
        try {
            return copy(value, 0, false);
        } catch (Refusal refusal) {
            return null;
        }
    }

    /** Replaces the values in some rows of a block with their copies. */
    public void copyRows(ComponentLayout layout, boolean isHooked, ColumnBlock block, int from, int to) {
        hooked = isHooked;
        List<LeafField> leaves = layout.leaves();
        boolean entire = false;
        for (int i = 0; i < leaves.size(); i++) {
            entire |= !leaves.get(i).isPlain() && types.isInRecordWithCopier(leaves.get(i));
        }
        String path = "";
        try {
            for (int row = from; entire && row < to; row++) {
                layout.codec().write(block, row, copy(layout.codec().read(block, row), 0, false));
            }
            for (int i = 0; !entire && i < leaves.size(); i++) {
                LeafField leaf = leaves.get(i);
                if (!types.holdsOnlyValues(leaf)) {
                    path = leaf.path();
                    copyColumn(leaf, (Object[]) block.column(i), from, to);
                }
            }
        } catch (Refusal refusal) {
            throw explain(refusal, layout.name() + (path.isEmpty() ? "" : "." + path));
        }
    }

    /** Lets go of the originals and their copies. */
    public void forget() {
        if (!copies.isEmpty()) {
            copies.clear();
        }
    }

    private void copyColumn(LeafField leaf, @Nullable Object[] column, int from, int to) {
        boolean inTransient = false;
        for (int i = 0; i < leaf.within().size(); i++) {
            inTransient |= rules.isTransient(leaf.within().get(i));
        }
        Object original = null;
        Object copy = null;
        for (int row = from; row < to; row++) {
            // Neighbours from one template share their immutable objects.
            if (!isSame(column[row], original)) {
                original = column[row];
                copy = original == null ? null : fitted(copy(original, 0, inTransient), leaf.type());
            }
            column[row] = copy;
        }
    }

    private Object copy(Object value, int depth, boolean inTransient) {
        Class<?> type = value.getClass();
        if (types.isImmutable(value)) {
            return value;
        }
        Object copy = copies.get(value);
        if (copy == null) {
            UnaryOperator<Object> copier = rules.copierOf(type);
            copy = copier != null
                    ? copier.apply(value)
                    : copyByPartsOrCodec(value, depth, inTransient || rules.isTransient(type));
            if (!isSame(copy, value)) {
                copies.put(value, copy);
            }
        }
        return copy;
    }

    private Object copyByPartsOrCodec(Object value, int depth, boolean inTransient) {
        if (depth == ValueKind.MAX_DEPTH) {
            throw new Refusal(ValueKind.TOO_DEEP + "; give it a copier", false);
        }
        ValueKind kind = ValueKind.of(value.getClass());
        TypePolicy.Coder coder = rules.coderOf(value.getClass());
        if (kind != ValueKind.OPAQUE && kind != ValueKind.LAMBDA) {
            try {
                return copyByParts(kind, value, depth, inTransient);
            } catch (Refusal refusal) {
                if (coder == null || !refusal.local) {
                    throw refusal;
                }
            }
        }
        if (coder != null) {
            // What a codec gives may be a part of the original.
            return coder.decode().apply(copy(coder.encode().apply(value), depth + 1, inTransient));
        }
        if (inTransient ? policy != Uncopyable.REFUSED && !hooked : policy == Uncopyable.KEPT) {
            return value;
        }
        throw uncopyable(value.getClass());
    }

    private Object copyByParts(ValueKind kind, Object value, int depth, boolean inTransient) {
        @Nullable Object[] originals = kind.partsOf(value);
        @Nullable Object[] parts = kind == ValueKind.OBJECT_ARRAY ? originals.clone() : originals;
        boolean changed = kind.isMutable(value);
        for (int i = 0; i < parts.length; i++) {
            Object part = originals[i];
            try {
                Object copy = part == null ? null : copy(part, depth + 1, inTransient);
                if (copy != null && !isSame(copy, part)) {
                    parts[i] = fitted(copy, declaredType(kind, value, i));
                    changed = true;
                }
            } catch (Refusal refusal) {
                RecordComponent[] fields = value.getClass().getRecordComponents();
                throw kind == ValueKind.RECORD ? refusal.inField(fields[i].getName()) : refusal;
            }
        }
        return changed ? kind.rebuild(value, parts) : value;
    }

    private static Class<?> declaredType(ValueKind kind, Object value, int part) {
        if (kind == ValueKind.RECORD) {
            return Composition.ofRecord(value.getClass()).accessors().get(part).getReturnType();
        }
        return kind == ValueKind.OBJECT_ARRAY ? value.getClass().getComponentType() : Object.class;
    }

    /** The copier of a supertype may give another class than it was given. */
    private static Object fitted(Object copy, Class<?> declared) {
        if (!declared.isInstance(copy)) {
            String gave = "its copier gave a " + copy.getClass().getName();
            throw new Refusal(gave + " where a " + declared.getSimpleName() + " is needed", true);
        }
        return copy;
    }

    private Refusal uncopyable(Class<?> type) {
        if (type.isHidden()) {
            return new Refusal(
                    "it holds a lambda of " + type.getNestHost().getSimpleName()
                            + " that has captured something mutable;"
                            + " make it a record, or mark its interface @Shared if all holders may have the same one",
                    true);
        }
        Class<?> named = !type.isAnonymousClass()
                ? type
                : type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass();
        String name = named.getSimpleName();
        String others = hooked
                ? ", or keep it on a local entity: a restore could bring back one that a hook has freed"
                : policy == Uncopyable.KEPT_IF_TRANSIENT
                        ? ", or mark it @Shared if it never changes or @Transient if it is no part of the simulation"
                        : ", or mark it @Shared if all holders may have the same one";
        return new Refusal(
                "it holds a " + name + ", which cannot be copied; give the world a copier with World.builder().copier("
                        + name + ".class, ..) or a codec" + others,
                true);
    }

    private IllegalStateException explain(Refusal refusal, String owner) {
        return new IllegalStateException("cannot " + deed + " " + owner + refusal.path + ": " + refusal.getMessage());
    }

    /** Collects the path of the field on its way out. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Whether one object is to blame, so that the path helps and a codec around it may. */
        final boolean local;

        String path = "";

        Refusal(String reason, boolean local) {
            super(reason, null, false, false);
            this.local = local;
        }

        Refusal inField(String name) {
            path = local ? "." + name + path : path;
            return this;
        }
    }
}
