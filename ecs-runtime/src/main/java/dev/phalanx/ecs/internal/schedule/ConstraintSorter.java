package dev.phalanx.ecs.internal.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sorts the systems of a phase by their constraints. */
public final class ConstraintSorter {
    private ConstraintSorter() {}

    /**
     * Keeps the given order, except that whatever must precede an item is pulled in front of it.
     *
     * @param predecessors gives those in the given order
     * @throws IllegalArgumentException naming the items of a cycle
     */
    public static <T> List<T> sort(List<T> items, Function<T, Collection<T>> predecessors) {
        Set<T> sorted = new LinkedHashSet<>();
        for (T item : items) {
            visit(item, predecessors, new ArrayList<>(), sorted);
        }
        return List.copyOf(sorted);
    }

    private static <T> void visit(T item, Function<T, Collection<T>> predecessors, List<T> path, Set<T> sorted) {
        if (sorted.contains(item)) {
            return;
        }
        if (path.contains(item)) {
            String cycle = path.subList(path.indexOf(item), path.size()).stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(" after "));
            throw new IllegalArgumentException("systems cannot run in a cycle: " + cycle + " after " + item);
        }
        path.add(item);
        for (T other : predecessors.apply(item)) {
            visit(other, predecessors, path, sorted);
        }
        path.remove(path.size() - 1);
        sorted.add(item);
    }
}
