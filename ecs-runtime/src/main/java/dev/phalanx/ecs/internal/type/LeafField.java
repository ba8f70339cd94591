package dev.phalanx.ecs.internal.type;

import java.lang.invoke.MethodType;
import java.lang.reflect.Type;
import java.util.List;

/**
 * One column of a flattened component.
 *
 * @param path the field's name, such as {@code size.x}
 * @param index its place among all the component's columns
 * @param indexInKind its place among those of the same kind
 * @param link whether it is marked as holding an entity id
 * @param declared its type with any type arguments
 * @param within the component, the nested records that the field is in, and its own class
 */
public record LeafField(
        String path,
        Class<?> type,
        ArrayKind kind,
        int index,
        int indexInKind,
        boolean link,
        Type declared,
        List<Class<?>> within) {
    private static final ClassValue<Boolean> ATOMS = ClassValues.of(type -> type == String.class
            || Enum.class.isAssignableFrom(type)
            || MethodType.methodType(type).unwrap().returnType().isPrimitive());

    /** Whether all values of a class are immutable and hold no other value. */
    public static boolean isAtom(Class<?> type) {
        return ATOMS.get(type);
    }

    /** Whether it holds primitives, strings or enums. */
    public boolean isPlain() {
        return kind != ArrayKind.REFERENCE || isAtom(type);
    }
}
