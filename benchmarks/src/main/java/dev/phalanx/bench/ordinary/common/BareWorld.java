package dev.phalanx.bench.ordinary.common;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Lays the starting entities out in arrays, in the way that a loop chooses with one call. */
public final class BareWorld {
    private final List<List<Record>> start;
    private List<Columns> tables = List.of();

    BareWorld(List<List<Record>> start) {
        this.start = start;
    }

    /** One set of arrays, in which an entity's index is its number. */
    public Columns all() {
        return all(1);
    }

    /** The same, with room for so many times the entities. */
    public Columns all(int growth) {
        tables = List.of(new Columns(start, growth * start.size()));
        return tables.get(0);
    }

    /** A set of arrays for each combination of components, in the order of their first use. */
    public List<Columns> byKind() {
        Map<Set<Class<?>>, List<List<Record>>> kinds = start.stream()
                .collect(Collectors.groupingBy(
                        entity -> Leaf.typesOf(List.of(entity)), LinkedHashMap::new, Collectors.toList()));
        tables = kinds.values().stream()
                .map(kind -> new Columns(kind, kind.size()))
                .toList();
        return tables;
    }

    List<Columns> tables() {
        return tables;
    }
}
