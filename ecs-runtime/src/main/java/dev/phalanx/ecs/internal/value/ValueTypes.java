package dev.phalanx.ecs.internal.value;

import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.Composition;
import dev.phalanx.ecs.internal.type.LeafField;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells what values can hold, from their declared types where it can, so that most need no look. Any thread may ask.
 */
public final class ValueTypes {
    public final TypePolicy rules;

    // These keep no class alive, so one instance can serve all templates.
    private final ClassValue<Boolean> values = ClassValues.of(type -> isValue(type, new HashSet<>()));
    private final ClassValue<Boolean> components =
            ClassValues.of(type -> ComponentLayout.of(type).leaves().stream().allMatch(this::holdsOnlyValues));
    private final ClassValue<Boolean> linking = ClassValues.of(type -> mayHoldLinks(type, new HashSet<>()));

    public ValueTypes(TypePolicy rules) {
        this.rules = rules;
    }

    /** Whether every object that a field of this type can hold is shared as it is. */
    public boolean isValue(Class<?> type) {
        return values.get(type);
    }

    /**
     * Whether nothing in one value can change, apart from what has been declared shared. It makes next to no garbage.
     */
    public boolean isImmutable(@Nullable Object value) {
        return isImmutable(value, 0);
    }

    /**
     * Whether all columns of a component hold only values. Its vectors are spread over columns, and so need no copy.
     */
    public boolean holdsOnlyValues(ComponentLayout layout) {
        return layout.isPlain() || components.get(layout.type());
    }

    /**
     * Whether a component holds an object that must be copied. Its vectors do not count, as columns keep them apart.
     */
    public boolean needsCopy(ComponentLayout layout, Object component) {
        if (holdsOnlyValues(layout)) {
            return false;
        }
        ColumnBlock block = layout.blockOf(component);
        return layout.leaves().stream()
                .filter(leaf -> !holdsOnlyValues(leaf))
                .map(leaf -> ((Object[]) block.column(leaf.index()))[0])
                .anyMatch(part -> !isImmutable(part));
    }

    /** False if no value of a declared type has a field that is marked as an entity id, at any depth. */
    public boolean mayHoldLinks(Class<?> type) {
        return linking.get(type);
    }

    /** Whether a column can hold an object that is neither a value nor made of values, and so may need freeing. */
    public boolean mayHoldObjects(LeafField leaf) {
        return !isInShared(leaf) && mayHoldObjects(leaf.declared());
    }

    boolean holdsOnlyValues(LeafField leaf) {
        return leaf.isPlain() || (!isInRecordWithCopier(leaf) && (isValue(leaf.type()) || isInShared(leaf)));
    }

    boolean isInRecordWithCopier(LeafField leaf) {
        for (int i = 0; i < leaf.within().size() - 1; i++) {
            if (rules.copierOf(leaf.within().get(i)) != null) {
                return true;
            }
        }
        return false;
    }

    private boolean isInShared(LeafField leaf) {
        for (int i = 0; i < leaf.within().size(); i++) {
            if (rules.isShared(leaf.within().get(i))) {
                return true;
            }
        }
        return false;
    }

    /** A record inside itself is a value if the rest of it is. */
    private boolean isValue(Class<?> type, Set<Class<?>> seen) {
        if (LeafField.isAtom(type) || !seen.add(type)) {
            return true;
        }
        if (rules.copierOf(type) != null) {
            return false;
        }
        if (rules.isShared(type) || ValueKind.of(type) == ValueKind.IMMUTABLE) {
            return true;
        }
        if (type.isRecord()) {
            return Arrays.stream(type.getRecordComponents()).allMatch(field -> isValue(field.getType(), seen));
        }
        return type.isInterface()
                && type.isSealed()
                && Arrays.stream(type.getPermittedSubclasses()).allMatch(each -> isValue(each, seen));
    }

    private boolean isImmutable(@Nullable Object value, int depth) {
        if (value == null || isValue(value.getClass())) {
            return true;
        }
        ValueKind kind = ValueKind.of(value.getClass());
        if (kind == ValueKind.OPAQUE
                || kind.isMutable(value)
                || depth == ValueKind.MAX_DEPTH
                || rules.copierOf(value.getClass()) != null) {
            return false;
        }
        boolean immutable = true;
        if (kind == ValueKind.RECORD) {
            Composition record = Composition.ofRecord(value.getClass());
            for (int i = 0; immutable && i < record.accessors().size(); i++) {
                immutable = isValue(record.accessors().get(i).getReturnType())
                        || isImmutable(record.fieldOf(value, i), depth + 1);
            }
        } else {
            List<?> parts = value instanceof List<?> list ? list : Arrays.asList(kind.partsOf(value));
            for (int i = 0; immutable && i < parts.size(); i++) {
                immutable = isImmutable(parts.get(i), depth + 1);
            }
        }
        return immutable;
    }

    private boolean mayHoldObjects(Type declared) {
        if (declared instanceof ParameterizedType generic && Containers.isContainer((Class<?>) generic.getRawType())) {
            return Arrays.stream(generic.getActualTypeArguments()).anyMatch(this::mayHoldObjects);
        }
        if (!(declared instanceof Class<?> type)) {
            return true;
        }
        return type.isArray()
                ? mayHoldObjects(type.getComponentType())
                : !isValue(type) && ValueKind.of(type) != ValueKind.NUMBERS;
    }

    private boolean mayHoldLinks(Class<?> type, Set<Class<?>> seen) {
        if (LeafField.isAtom(type) || !seen.add(type)) {
            return false;
        }
        if (type.isArray()) {
            return mayHoldLinks(type.getComponentType(), seen);
        }
        if (!Modifier.isFinal(type.getModifiers())
                || (!type.isRecord() && ValueKind.of(type) == ValueKind.CONTAINER)
                || List.class.isAssignableFrom(type)) {
            return true;
        }
        TypePolicy.Coder coder = rules.coderOf(type);
        return (coder != null && mayHoldLinks(coder.storedType(), seen))
                || (type.isRecord() && mayHoldLinks(ComponentLayout.of(type), seen));
    }

    private boolean mayHoldLinks(ComponentLayout layout, Set<Class<?>> seen) {
        for (LeafField leaf : layout.leaves()) {
            if (leaf.link() || mayHoldLinks(leaf.type(), seen)) {
                return true;
            }
        }
        return false;
    }
}
