package dev.phalanx.ecs.internal.type;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/** A component seen as a tree: records and JOML vectors are branches, and all else is a column. */
public sealed interface FieldTree {
    /** A value that has a column of its own. */
    record Column(LeafField leaf) implements FieldTree {}

    /** A value that is taken apart by its accessors and put together by its constructor. */
    record Composite(
            String path,
            Composition composition,
            MethodHandle constructor,
            List<MethodHandle> accessors,
            List<FieldTree> parts)
            implements FieldTree {
        boolean hasCompositePart() {
            for (FieldTree part : parts) {
                if (part instanceof Composite) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Builds the tree of a component class and adds its columns to {@code leaves}. */
    static FieldTree flatten(Class<?> type, List<LeafField> leaves) {
        if (type == Class.class) {
            throw new IllegalArgumentException("a Class is no component; pass an instance, such as new Frozen()");
        }
        if (type.isPrimitive()) {
            throw new IllegalArgumentException(type + " is no component type; wrap the value in a record");
        }
        if (!type.isRecord()) {
            KeepRules.requireIntact(type);
            Composition.requireNoLinks(type);
        }
        try {
            return type.isRecord()
                    ? flatten(type, type, "", new ArrayDeque<>(), leaves)
                    : column(type, type, "", false, List.of(), leaves);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot use " + type.getName() + " as a component: " + e, e);
        }
    }

    private static FieldTree flatten(
            Class<?> type, Type declared, String path, Deque<Class<?>> enclosing, List<LeafField> leaves)
            throws ReflectiveOperationException {
        // A record inside itself would flatten without end.
        Composition composition = enclosing.contains(type) ? null : Composition.of(type);
        if (composition == null) {
            return column(type, declared, path, false, enclosing, leaves);
        }
        enclosing.addLast(type);
        List<MethodHandle> readers = new ArrayList<>();
        List<FieldTree> parts = new ArrayList<>();
        for (Method accessor : composition.accessors()) {
            MethodHandle reader = MethodHandles.lookup().unreflect(accessor);
            readers.add(reader.asType(MethodType.methodType(accessor.getReturnType(), type)));
            String name = path.isEmpty() ? accessor.getName() : path + "." + accessor.getName();
            Class<?> field = accessor.getReturnType();
            if (composition.isLink(parts.size())) {
                parts.add(column(field, field, name, true, enclosing, leaves));
            } else {
                parts.add(flatten(field, accessor.getGenericReturnType(), name, enclosing, leaves));
            }
        }
        enclosing.removeLast();
        MethodHandle constructor = MethodHandles.lookup().unreflectConstructor(composition.constructor());
        return new Composite(
                path, composition, constructor.asType(constructor.type().changeReturnType(type)), readers, parts);
    }

    private static FieldTree column(
            Class<?> type,
            Type declared,
            String path,
            boolean link,
            Collection<Class<?>> enclosing,
            List<LeafField> leaves) {
        ArrayKind kind = ArrayKind.of(type);
        int indexInKind = 0;
        for (LeafField earlier : leaves) {
            indexInKind += earlier.kind() == kind ? 1 : 0;
        }
        List<Class<?>> within = new ArrayList<>(enclosing);
        within.add(type);
        LeafField leaf =
                new LeafField(path, type, kind, leaves.size(), indexInKind, link, declared, List.copyOf(within));
        leaves.add(leaf);
        return new Column(leaf);
    }
}
