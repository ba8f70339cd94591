package dev.phalanx.ecs.internal.schedule;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Sorts the systems of a phase by their constraints. */
public final class Ordering {
    private Ordering() {}

    /**
     * Keeps the given order, except that whatever must precede an item is pulled in front of it.
     *
     * @throws IllegalArgumentException naming the items of a cycle
     */
    public static <T> List<T> sort(List<T> items, BiPredicate<T, T> precedes) {
        Set<T> sorted = new LinkedHashSet<>();
        for (T item : items) {
            visit(item, items, precedes, new ArrayList<>(), sorted);
        }
        return List.copyOf(sorted);
    }

    private static <T> void visit(T item, List<T> items, BiPredicate<T, T> precedes, List<T> path, Set<T> sorted) {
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
        for (T other : items) {
            if (!other.equals(item) && precedes.test(other, item)) {
                visit(other, items, precedes, path, sorted);
            }
        }
        path.remove(path.size() - 1);
        sorted.add(item);
    }
}
