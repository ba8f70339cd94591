package dev.phalanx.ecs.internal.type;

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
public record Leaf(
        String path,
        Class<?> type,
        Kind kind,
        int index,
        int indexInKind,
        boolean link,
        Type declared,
        List<Class<?>> within) {}
