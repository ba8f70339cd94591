package dev.phalanx.bench.ordinary.common;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A primitive or enum field of a component, however deeply nested. A record and its Artemis-odb component have the same
 * paths. It serves only to fill and compare worlds, which is not timed.
 */
record Leaf(String path, List<Field> chain) {
    static final String SUFFIX = "Component";

    private static final ClassValue<List<Leaf>> OF_TYPE = new ClassValue<>() {
        @Override
        protected List<Leaf> computeValue(Class<?> type) {
            return new Leaf(nameOf(type), List.of()).below(type).toList();
        }
    };

    /** In the order of their paths. */
    static List<Leaf> of(Class<?> component) {
        return OF_TYPE.get(component);
    }

    static String nameOf(Class<?> component) {
        return component.getSimpleName().replace(SUFFIX, "");
    }

    /** The types of the entities' components, in the order of their first use. */
    static Set<Class<?>> typesOf(List<List<Record>> entities) {
        Set<Class<?>> types = new LinkedHashSet<>();
        entities.forEach(entity -> entity.forEach(component -> types.add(component.getClass())));
        return types;
    }

    /** One entity, as {@link Simulation#entities} gives it. */
    static Map<String, Object> valuesOf(Stream<?> components) {
        Map<String, Object> values = new TreeMap<>();
        components.forEach(component -> {
            values.put(nameOf(component.getClass()), true);
            of(component.getClass()).forEach(leaf -> values.put(leaf.path, leaf.get(component)));
        });
        return values;
    }

    Class<?> type() {
        return last().getType();
    }

    Object get(Object component) {
        return follow(component, chain.size());
    }

    void set(Object component, Object value) {
        try {
            last().set(follow(component, chain.size() - 1), value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot write " + path, e);
        }
    }

    private Field last() {
        return chain.get(chain.size() - 1);
    }

    private Object follow(Object component, int depth) {
        try {
            Object at = component;
            for (int i = 0; i < depth; i++) {
                at = chain.get(i).get(at);
            }
            return at;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot read " + path, e);
        }
    }

    private Stream<Leaf> below(Class<?> type) {
        if (type.isPrimitive() || type.isEnum()) {
            return Stream.of(this);
        }
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .sorted(Comparator.comparing(Field::getName))
                .flatMap(field -> {
                    field.setAccessible(true);
                    List<Field> longer =
                            Stream.concat(chain.stream(), Stream.of(field)).toList();
                    return new Leaf(path + "." + field.getName(), longer).below(field.getType());
                });
    }
}
