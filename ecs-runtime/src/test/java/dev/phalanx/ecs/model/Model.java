package dev.phalanx.ecs.model;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A world as plain maps and sets: what the real one must agree with. */
final class Model {
    record A(int value) {}

    record B(long value, String text) {}

    record C(float value) {}

    record M() {}

    record N() {}

    static final List<Class<?>> TYPES = List.of(A.class, B.class, C.class, M.class, N.class);

    /** An aspect in a form that the model can read. */
    record Rule(List<Class<?>> all, List<Class<?>> one, List<Class<?>> none) {
        Aspect aspect() {
            Aspect aspect = Aspect.all(all.toArray(Class<?>[]::new)).exclude(none.toArray(Class<?>[]::new));
            return one.isEmpty() ? aspect : aspect.one(one.toArray(Class<?>[]::new));
        }

        boolean isSuppliedBy(Set<Class<?>> types) {
            return types.containsAll(all) && (one.isEmpty() || !Collections.disjoint(types, one));
        }

        boolean matches(Map<Class<?>, Object> components) {
            return components != null
                    && isSuppliedBy(components.keySet())
                    && Collections.disjoint(components.keySet(), none);
        }
    }

    /** The three sets of a watch of changes to A and B. */
    static final class Reader {
        final Rule rule;
        final Set<Long> added = new LinkedHashSet<>();
        final Set<Long> changed =
                new TreeSet<>(Comparator.<Long>comparingInt(Entity::slot).thenComparingInt(Entity::generation));
        final Map<Long, Map<Class<?>, Object>> removed = new LinkedHashMap<>();

        Reader(Rule rule) {
            this.rule = rule;
        }

        void clear() {
            added.clear();
            changed.clear();
            removed.clear();
        }

        private void see(long entity, Map<Class<?>, Object> before, Map<Class<?>, Object> after, boolean written) {
            if (!rule.matches(before) && rule.matches(after)) {
                (removed.remove(entity) != null ? changed : added).add(entity);
            } else if (rule.matches(before) && !rule.matches(after)) {
                changed.remove(entity);
                if (!added.remove(entity)) {
                    removed.put(entity, before);
                }
            } else if (written && rule.matches(after) && !added.contains(entity)) {
                changed.add(entity);
            }
        }
    }

    final Map<Long, Map<Class<?>, Object>> entities = new LinkedHashMap<>();
    /** In the order attached. */
    final Map<Long, Long> parents = new LinkedHashMap<>();

    final List<Reader> readers = new ArrayList<>();
    /** The entities as the outermost loop found them, or null outside loops. */
    Map<Long, Map<Class<?>, Object>> atLoopStart;

    void spawn(long entity, List<Object> components) {
        replace(entity, components.stream().collect(Collectors.toMap(Object::getClass, component -> component)), false);
    }

    void set(long entity, Object component) {
        Map<Class<?>, Object> after = new HashMap<>(entities.get(entity));
        after.put(component.getClass(), component);
        replace(entity, after, component instanceof A || component instanceof B);
    }

    void remove(long entity, Class<?> type) {
        Map<Class<?>, Object> after = new HashMap<>(entities.get(entity));
        after.remove(type);
        replace(entity, after, false);
    }

    void touch(long entity) {
        replace(entity, entities.get(entity), true);
    }

    void destroy(long entity) {
        replace(entity, null, false);
        parents.remove(entity);
        children(entity).forEach(this::destroy);
    }

    List<Long> children(long parent) {
        return parents.keySet().stream()
                .filter(child -> parents.get(child) == parent)
                .toList();
    }

    boolean isAtOrBelow(Long entity, long root) {
        return entity != null && (entity == root || isAtOrBelow(parents.get(entity), root));
    }

    /** What a loop that begins now may visit. */
    Set<Long> visible(Rule rule) {
        return entities.keySet().stream()
                .filter(entity -> rule.matches(entities.get(entity)) && !isGain(entity, rule))
                .collect(Collectors.toSet());
    }

    // Inside a loop no query gains an entity through a spawn or an added component with fields.
    private boolean isGain(long entity, Rule rule) {
        if (atLoopStart == null || !atLoopStart.containsKey(entity)) {
            return atLoopStart != null;
        }
        Set<Class<?>> types = new HashSet<>(atLoopStart.get(entity).keySet());
        for (Class<?> marker : List.of(M.class, N.class)) {
            types.remove(marker);
            if (entities.get(entity).containsKey(marker)) {
                types.add(marker);
            }
        }
        return !rule.isSuppliedBy(types);
    }

    private void replace(long entity, Map<Class<?>, Object> after, boolean written) {
        Map<Class<?>, Object> before = after == null ? entities.remove(entity) : entities.put(entity, after);
        readers.forEach(reader -> reader.see(entity, before, after, written));
    }
}
