package dev.phalanx.ecs.internal.index;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values under keys, for the few ordinary entities that have any. A key is any object, and its text is its name in
 * saves. A load knows only that name, so its values are under strings, which any key of that name finds.
 */
public final class AttributeStore {
    private @Nullable Long2ObjectLinkedOpenHashMap<Map<Object, Object>> byEntity;

    public @Nullable Object find(long entity, Object key) {
        Map<Object, Object> own = byEntity == null ? null : byEntity.get(entity);
        return own == null ? null : own.get(keyIn(own, key));
    }

    /** The live map, in the order that the entity got them. */
    public Map<Object, Object> of(long entity) {
        return byEntity == null ? Map.of() : byEntity.getOrDefault(entity, Map.of());
    }

    /** Returns the old value. */
    public @Nullable Object put(long entity, Object key, Object value) {
        if (byEntity == null) {
            byEntity = new Long2ObjectLinkedOpenHashMap<>(0);
        }
        Map<Object, Object> own = byEntity.computeIfAbsent(entity, none -> new LinkedHashMap<>(2));
        return own.put(keyIn(own, key), value);
    }

    /** Returns the old value. */
    public @Nullable Object remove(long entity, Object key) {
        Map<Object, Object> own = byEntity == null ? null : byEntity.get(entity);
        Object old = own == null ? null : own.remove(keyIn(own, key));
        if (own != null && own.isEmpty()) {
            removeAll(entity);
        }
        return old;
    }

    public void removeAll(long entity) {
        if (byEntity != null && !byEntity.isEmpty()) {
            byEntity.remove(entity);
        }
    }

    public boolean isEmpty() {
        return byEntity == null || byEntity.isEmpty();
    }

    public void clear() {
        if (byEntity != null) {
            byEntity.clear();
        }
    }

    /** Replaces the contents of a list. */
    public void copyTo(AttributeList list) {
        list.clear();
        if (byEntity != null && !byEntity.isEmpty()) {
            byEntity.forEach((entity, own) -> own.forEach((key, value) -> list.add(entity, key, value)));
        }
    }

    public void trim() {
        if (byEntity != null) {
            byEntity.trim();
        }
    }

    private static Object keyIn(Map<Object, Object> own, Object key) {
        return !own.containsKey(key) && own.containsKey(key.toString()) ? key.toString() : key;
    }
}
