package dev.phalanx.ecs.internal.index;

import static dev.phalanx.internal.Identity.isSame;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values under keys, for the few ordinary entities that have any. A key is any object, and its text is its name in
 * saves. A load knows only that name, so its values are under strings, which any key of that name finds.
 */
public final class AttributeStore {
    private @Nullable Long2ObjectLinkedOpenHashMap<Map<Object, Object>> byEntity;

    /** Equal versions mean the same keys and the same objects as values. */
    private long version;

    private long lastVersion;

    public @Nullable Object find(long entity, Object key) {
        Map<Object, Object> own = byEntity == null ? null : byEntity.get(entity);
        Object value = own == null ? null : own.get(key);
        return own == null || value != null ? value : own.get(key.toString());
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
        version = ++lastVersion;
        return own.put(keyIn(own, key), value);
    }

    /** Returns the old value. */
    public @Nullable Object remove(long entity, Object key) {
        Map<Object, Object> own = byEntity == null ? null : byEntity.get(entity);
        version = ++lastVersion;
        Object old = own == null ? null : own.remove(keyIn(own, key));
        if (own != null && own.isEmpty()) {
            removeAll(entity);
        }
        return old;
    }

    public void removeAll(long entity) {
        if (byEntity != null && !byEntity.isEmpty() && byEntity.remove(entity) != null) {
            version = ++lastVersion;
        }
    }

    public boolean isEmpty() {
        return byEntity == null || byEntity.isEmpty();
    }

    /** Whether a list from this store has exactly its present contents. */
    public boolean isCopiedIn(AttributeList list) {
        return list.version == version;
    }

    /** Replaces the contents with a list's, whose values are in another list from an index on. */
    public void restore(AttributeList list, List<Object> values, int from) {
        int listed = 0;
        for (int i = 0; i < list.size(); listed++) {
            long entity = list.entities.getLong(i);
            Map<Object, Object> own = byEntity == null ? null : byEntity.getAndMoveToLast(entity);
            int end = i;
            while (end < list.size() && list.entities.getLong(end) == entity) {
                end++;
            }
            // Most entities have the same keys as before, and then no entry is made.
            if (own != null && !hasKeys(own, list.keys, i, end)) {
                own.clear();
            }
            for (; i < end; i++) {
                put(entity, list.keys.get(i), values.get(from + i));
            }
        }
        while (byEntity != null && byEntity.size() > listed) {
            byEntity.removeFirst();
        }
        version = list.version == AttributeList.UNKNOWN ? ++lastVersion : list.version;
    }

    /** Replaces the contents of a list. */
    public void copyTo(AttributeList list) {
        list.clear();
        if (byEntity != null && !byEntity.isEmpty()) {
            byEntity.forEach((entity, own) -> own.forEach((key, value) -> list.add(entity, key, value)));
        }
        list.version = version;
    }

    public void trim() {
        if (byEntity != null) {
            byEntity.trim();
        }
    }

    private static boolean hasKeys(Map<Object, Object> own, List<Object> keys, int from, int to) {
        int next = from;
        for (Object key : own.keySet()) {
            if (next == to || !isSame(key, keys.get(next++))) {
                return false;
            }
        }
        return true;
    }

    private static Object keyIn(Map<Object, Object> own, Object key) {
        return !own.containsKey(key) && own.containsKey(key.toString()) ? key.toString() : key;
    }
}
