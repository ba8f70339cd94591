package dev.phalanx.ecs.internal.type;

/**
 * One column of a flattened component.
 *
 * @param path the field's name, such as {@code size.x}
 * @param index its place among all the component's columns
 * @param indexInKind its place among those of the same kind
 * @param link whether it is marked as holding an entity id
 */
public record Leaf(String path, Class<?> type, Kind kind, int index, int indexInKind, boolean link) {}
