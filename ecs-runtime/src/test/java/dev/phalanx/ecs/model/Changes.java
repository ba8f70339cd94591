package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Entity;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A watch's three sets, netted as the table in its contract says. Events carry a time, which gives their order. */
final class Changes {
    record Departure(long time, Map<Class<?>, Object> lastValues) {}

    final Map<ModelEntity, Long> added = new LinkedHashMap<>();
    final Set<ModelEntity> changed = new TreeSet<>(Comparator.comparingInt(entity -> Entity.slot(entity.id)));
    final Map<ModelEntity, Departure> removed = new LinkedHashMap<>();

    void enter(ModelEntity entity, long time) {
        if (removed.remove(entity) != null) {
            changed.add(entity);
        } else {
            added.put(entity, time);
        }
    }

    void write(ModelEntity entity) {
        if (!added.containsKey(entity)) {
            changed.add(entity);
        }
    }

    void leave(ModelEntity entity, Departure departure) {
        if (added.remove(entity) == null) {
            changed.remove(entity);
            removed.put(entity, departure);
        }
    }

    void copyFrom(Changes other) {
        clear();
        added.putAll(other.added);
        changed.addAll(other.changed);
        removed.putAll(other.removed);
    }

    void clear() {
        added.clear();
        changed.clear();
        removed.clear();
    }
}
