package dev.phalanx.bench.ordinary.common;

import dev.phalanx.bench.common.BareColumns;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One array for each field of some entities, found by its path, such as {@code Position.x}. */
public final class Columns {
    /** The rows in use. A loop that spawns or destroys changes it. */
    public int size;

    private final Map<String, Object> arrays = new HashMap<>();
    private final Map<Class<?>, boolean[]> present = new HashMap<>();

    Columns(List<List<Record>> entities, int capacity) {
        int length = BareColumns.column(capacity).length;
        for (Class<?> type : Leaf.typesOf(entities)) {
            present.put(type, new boolean[length]);
            Leaf.of(type).forEach(leaf -> arrays.put(leaf.path(), Array.newInstance(leaf.type(), length)));
        }
        for (List<Record> entity : entities) {
            for (Record component : entity) {
                flags(component.getClass())[size] = true;
                for (Leaf leaf : Leaf.of(component.getClass())) {
                    Array.set(array(leaf.path(), Object.class), size, leaf.get(component));
                }
            }
            size++;
        }
        // A component that all have is also had by the rows that a loop appends.
        for (boolean[] flags : present.values()) {
            Arrays.fill(flags, size, length, IntStream.range(0, size).allMatch(row -> flags[row]));
        }
    }

    public float[] floats(String path) {
        return array(path, float[].class);
    }

    public int[] ints(String path) {
        return array(path, int[].class);
    }

    public <A> A array(String path, Class<A> type) {
        return type.cast(Objects.requireNonNull(arrays.get(path), path));
    }

    /** Whether any of the entities started with the component. */
    public boolean has(Class<?> component) {
        return present.containsKey(component);
    }

    /** Which rows have the component. A loop adds and removes it by writing here. */
    public boolean[] flags(Class<?> component) {
        return Objects.requireNonNull(present.get(component), component.getName());
    }

    /** Leaves a row's slot empty. */
    void destroy(int row) {
        present.values().forEach(flags -> flags[row] = false);
    }

    Stream<Map<String, Object>> entities() {
        return IntStream.range(0, size).mapToObj(this::valuesAt).filter(values -> !values.isEmpty());
    }

    private Map<String, Object> valuesAt(int row) {
        Map<String, Object> values = new TreeMap<>();
        present.forEach((type, flags) -> {
            if (flags[row]) {
                values.put(Leaf.nameOf(type), true);
                Leaf.of(type)
                        .forEach(leaf -> values.put(leaf.path(), Array.get(array(leaf.path(), Object.class), row)));
            }
        });
        return values;
    }
}
