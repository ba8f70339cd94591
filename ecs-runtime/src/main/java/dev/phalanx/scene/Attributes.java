package dev.phalanx.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and edits the attributes of living objects. */
final class Attributes {
    private Attributes() {}

    @SuppressWarnings("unchecked") // each value was set under a key of its type
    static <T> @Nullable T find(GameObject object, Attribute<T> key) {
        Objects.requireNonNull(key, "the attribute is null");
        Node node = object.scene().tree.find(object.id());
        return node == null || node.attributes == null ? null : (T) node.attributes.get(key);
    }

    static Map<Attribute<?>, Object> all(GameObject object) {
        Node node = object.scene().tree.find(object.id());
        return node == null || node.attributes == null
                ? Map.of()
                : Collections.unmodifiableMap(new LinkedHashMap<>(node.attributes));
    }

    /** Tells nobody, and returns the old value. */
    static @Nullable Object put(GameObject object, Attribute<?> key, Object value) {
        Node node = object.scene().tree.of(object.id());
        if (node.attributes == null) {
            node.attributes = new LinkedHashMap<>(2);
        }
        return node.attributes.put(key, value);
    }

    static void set(GameObject object, Attribute<?> key, Object value) {
        Object previous = put(object, key, value);
        Notices notices = object.scene().notices;
        if (previous == null && notices.wants(BuiltIn.ATTRIBUTE_ADDED)) {
            notices.post(object, new AttributeAdded(object, key, value));
        } else if (previous != null && notices.wants(BuiltIn.ATTRIBUTE_CHANGED) && !previous.equals(value)) {
            notices.post(object, new AttributeChanged(object, key, previous, value));
        }
    }

    static boolean remove(GameObject object, Attribute<?> key) {
        Objects.requireNonNull(key, "the attribute is null");
        Node node = object.scene().tree.find(object.id());
        Object value = node == null || node.attributes == null ? null : node.attributes.remove(key);
        Notices notices = object.scene().notices;
        if (value != null && notices.wants(BuiltIn.ATTRIBUTE_REMOVED)) {
            notices.post(object, new AttributeRemoved(object, key, value));
        }
        return value != null;
    }
}
