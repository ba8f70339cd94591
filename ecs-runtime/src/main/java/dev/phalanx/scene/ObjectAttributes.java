package dev.phalanx.scene;

import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.EntityAttributes;
import dev.phalanx.scene.internal.graph.SceneNode;
import dev.phalanx.scene.internal.message.BuiltInMessageQueue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and edits the attributes of living objects. The world keeps those that are saved, and nodes the others. */
final class ObjectAttributes {
    private ObjectAttributes() {}

    @SuppressWarnings("unchecked") // each value was set under a key of its type
    static <T> @Nullable T find(GameObject object, Attribute<T> key) {
        Objects.requireNonNull(key, "the attribute is null");
        Map<Attribute<?>, Object> unsaved = unsavedOf(object);
        Object value = unsaved == null ? null : unsaved.get(key);
        return (T) (value != null || key.isTransient() ? value : saved(object).find(object.id(), key));
    }

    static Map<Attribute<?>, Object> all(GameObject object) {
        Map<Attribute<?>, Object> all = new LinkedHashMap<>();
        saved(object)
                .all(object.id())
                .forEach((key, value) ->
                        all.put(key instanceof Attribute<?> own ? own : Attribute.loaded(key.toString()), value));
        all.putAll(Objects.requireNonNullElse(unsavedOf(object), Map.of()));
        return Collections.unmodifiableMap(all);
    }

    /** Sends no message, and returns the old value. */
    static @Nullable Object put(GameObject object, Attribute<?> key, Object value) {
        Object previous = find(object, key);
        if (!key.isTransient()
                && !Entity.isLocal(object.id())
                && !object.scene().rules.isTransient(value.getClass())) {
            saved(object).set(object.id(), key, value);
            removeUnsaved(object, key);
            return previous;
        }
        removeSaved(object, key);
        SceneNode node = object.scene().graph.findOrCreate(object.id());
        if (node.attributes == null) {
            node.attributes = new LinkedHashMap<>(2);
        }
        node.attributes.put(key, value);
        return previous;
    }

    /** Sends no message. */
    static void removeAll(GameObject object) {
        saved(object).all(object.id()).keySet().forEach(key -> saved(object).remove(object.id(), key));
        object.scene().graph.findOrCreate(object.id()).attributes = null;
    }

    static void set(GameObject object, Attribute<?> key, Object value) {
        Object previous = put(object, key, value);
        BuiltInMessageQueue builtIns = object.scene().builtIns;
        if (previous == null && builtIns.isWanted(AttributeAdded.class)) {
            builtIns.post(object, new AttributeAdded(object, key, value));
        } else if (previous != null && builtIns.isWanted(AttributeChanged.class) && !previous.equals(value)) {
            builtIns.post(object, new AttributeChanged(object, key, previous, value));
        }
    }

    static boolean remove(GameObject object, Attribute<?> key) {
        Object value = find(object, key);
        removeSaved(object, key);
        removeUnsaved(object, key);
        BuiltInMessageQueue builtIns = object.scene().builtIns;
        if (value != null && builtIns.isWanted(AttributeRemoved.class)) {
            builtIns.post(object, new AttributeRemoved(object, key, value));
        }
        return value != null;
    }

    private static void removeSaved(GameObject object, Attribute<?> key) {
        if (!key.isTransient()) {
            saved(object).remove(object.id(), key);
        }
    }

    private static void removeUnsaved(GameObject object, Attribute<?> key) {
        Map<Attribute<?>, Object> unsaved = unsavedOf(object);
        if (unsaved != null) {
            unsaved.remove(key);
        }
    }

    /** In the hooks of a restore or load, a node may still be that of an earlier bearer of the id. */
    private static @Nullable Map<Attribute<?>, Object> unsavedOf(GameObject object) {
        Scene scene = object.scene();
        SceneNode node = scene.graph.find(object.id());
        return node == null || (scene.graph.isStale() && !scene.graph.follower.follows(node.entity))
                ? null
                : node.attributes;
    }

    private static EntityAttributes saved(GameObject object) {
        return object.scene().world.extensions().attributes();
    }
}
