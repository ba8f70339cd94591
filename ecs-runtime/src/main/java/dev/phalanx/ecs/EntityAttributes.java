package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Values that ordinary entities carry under keys, from {@link Extensions#attributes()}. They do not affect an entity's
 * table, and are in snapshots and saves but not in checksums. A key is any object, and its {@code toString} is its name
 * in saves. A load knows only that name, so it puts each value under a string, which any key of that name finds.
 */
public final class EntityAttributes {
    private final Editor editor;

    EntityAttributes(Editor editor) {
        this.editor = editor;
    }

    /** The entity's value under a key, or null. */
    public @Nullable Object find(long entity, Object key) {
        return editor.store.attributes.find(entity, key);
    }

    /** A copy of the entity's values by key, in the order that it got them. */
    public Map<Object, Object> all(long entity) {
        return new LinkedHashMap<>(editor.store.attributes.of(entity));
    }

    /** Adds or replaces a value, and returns the old one or null. */
    public @Nullable Object set(long entity, Object key, Object value) {
        if (Entity.isLocal(entity)) {
            throw new IllegalArgumentException(
                    Entity.toString(entity) + " is local, so no snapshot or save keeps its " + key);
        }
        return editor.tree.setAttribute(
                entity,
                Objects.requireNonNull(key, "the key is null"),
                Objects.requireNonNull(value, "the value is null"));
    }

    /** Takes a value away, and returns it or null. */
    public @Nullable Object remove(long entity, Object key) {
        return find(entity, key) == null ? null : editor.tree.setAttribute(entity, key, null);
    }
}
