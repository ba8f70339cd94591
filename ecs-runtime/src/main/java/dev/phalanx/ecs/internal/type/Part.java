package dev.phalanx.ecs.internal.type;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A component seen as a tree: records and JOML vectors are branches, and all else is a column. */
sealed interface Part {
    /** A value that has a column of its own. */
    record Column(Leaf leaf) implements Part {}

    /** A value that is taken apart by its accessors and put together by its constructor. */
    record Composite(String path, MethodHandle constructor, List<MethodHandle> accessors, List<Part> parts)
            implements Part {}

    /** Builds the tree of a component class and adds its columns to {@code leaves}. */
    static Part flatten(Class<?> type, List<Leaf> leaves) {
        if (type == Class.class) {
            throw new IllegalArgumentException("a Class is no component; pass an instance, such as new Frozen()");
        }
        if (type.isPrimitive()) {
            throw new IllegalArgumentException(type + " is no component type; wrap the value in a record");
        }
        try {
            return type.isRecord() ? flatten(type, "", new ArrayDeque<>(), leaves) : column(type, "", false, leaves);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot use " + type.getName() + " as a component: " + e, e);
        }
    }

    private static Part flatten(Class<?> type, String path, Deque<Class<?>> enclosing, List<Leaf> leaves)
            throws ReflectiveOperationException {
        List<Method> accessors = new ArrayList<>();
        Class<?> built = vectorClassOf(type);
        if (built != null) {
            int size = built == Vector2f.class ? 2 : built == Vector3f.class ? 3 : 4;
            for (String axis : List.of("x", "y", "z", "w").subList(0, size)) {
                accessors.add(type.getMethod(axis));
            }
        } else if (type.isRecord() && !enclosing.contains(type)) {
            built = type;
            for (RecordComponent component : type.getRecordComponents()) {
                accessors.add(component.getAccessor());
            }
        } else {
            // This includes a record inside itself, which would flatten without end.
            return column(type, path, false, leaves);
        }

        enclosing.push(type);
        List<MethodHandle> readers = new ArrayList<>();
        List<Part> parts = new ArrayList<>();
        for (Method accessor : accessors) {
            MethodHandle reader = MethodHandles.lookup().unreflect(opened(accessor, type));
            readers.add(reader.asType(MethodType.methodType(accessor.getReturnType(), type)));
            String name = path.isEmpty() ? accessor.getName() : path + "." + accessor.getName();
            parts.add(
                    isLink(type, accessor)
                            ? column(long.class, name, true, leaves)
                            : flatten(accessor.getReturnType(), name, enclosing, leaves));
        }
        enclosing.pop();
        Class<?>[] parameters = accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new);
        MethodHandle constructor =
                MethodHandles.lookup().unreflectConstructor(opened(built.getDeclaredConstructor(parameters), type));
        return new Composite(path, constructor.asType(MethodType.methodType(type, parameters)), readers, parts);
    }

    // By name, because the annotation is in the package above.
    private static boolean isLink(Class<?> type, Method accessor) {
        boolean marked = type.isRecord()
                && Arrays.stream(type.getRecordComponents())
                        .filter(field -> field.getName().equals(accessor.getName()))
                        .flatMap(field -> Arrays.stream(field.getAnnotations()))
                        .anyMatch(annotation ->
                                annotation.annotationType().getName().equals("dev.phalanx.ecs.EntityId"));
        if (marked && accessor.getReturnType() != long.class) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + "." + accessor.getName() + " is marked @EntityId, so it must be a long, not "
                            + accessor.getReturnType().getSimpleName());
        }
        return marked;
    }

    private static Part column(Class<?> type, String path, boolean link, List<Leaf> leaves) {
        Kind kind = Kind.of(type);
        int indexInKind =
                (int) leaves.stream().filter(leaf -> leaf.kind() == kind).count();
        Leaf leaf = new Leaf(path, type, kind, leaves.size(), indexInKind, link);
        leaves.add(leaf);
        return new Column(leaf);
    }

    private static @Nullable Class<?> vectorClassOf(Class<?> type) {
        if (type == Vector2f.class || type == Vector2fc.class) {
            return Vector2f.class;
        }
        if (type == Vector3f.class || type == Vector3fc.class) {
            return Vector3f.class;
        }
        return type == Quaternionf.class || type == Quaternionfc.class ? Quaternionf.class : null;
    }

    private static <T extends AccessibleObject> T opened(T member, Class<?> type) {
        if (!member.trySetAccessible()) {
            Module ours = Part.class.getModule();
            throw new IllegalArgumentException(
                    "cannot reach the record " + type.getName() + "; add this line to the module-info.java of "
                            + type.getModule().getName() + ": opens " + type.getPackageName()
                            + (ours.isNamed() ? " to " + ours.getName() : "") + ";");
        }
        return member;
    }
}
