package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.type.ArrayKind;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The rows inside a range that a loop must leave as they are, and their values while it runs over them anyway. */
public final class GapRows {
    /** With the rows between them, so many stay in the nearest cache. */
    static final int MOST = 256;

    /** In order, and followed by -1. */
    final int[] rows = new int[MOST + 1];

    int count;

    /** By kind, then by the column's number. */
    private final Map<ArrayKind, List<Object>> kept = new EnumMap<>(ArrayKind.class);

    GapRows() {}

    /** Keeps a column's values under a number. */
    public void keep(int number, ArrayKind kind, Object column) {
        kind.gather(column, rows, 0, count, room(number, kind), 0);
    }

    public void putBack(int number, ArrayKind kind, Object column) {
        kind.scatter(room(number, kind), rows, count, column);
    }

    private Object room(int number, ArrayKind kind) {
        List<Object> arrays = kept.computeIfAbsent(kind, key -> new ArrayList<>());
        while (arrays.size() <= number) {
            arrays.add(Array.newInstance(kind.element(), MOST));
        }
        return arrays.get(number);
    }
}
