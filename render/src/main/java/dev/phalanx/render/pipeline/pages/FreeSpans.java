package dev.phalanx.render.pipeline.pages;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The free stretches of a line. Neighbours join, so all that is given back can be taken whole again. */
final class FreeSpans {
    private final int length;
    /** From each start to its end. */
    private final TreeMap<Integer, Integer> spans = new TreeMap<>();

    private int longest;

    FreeSpans(int length) {
        this.length = length;
        give(0, length);
    }

    boolean fits(int size) {
        return size <= longest;
    }

    boolean isUnused() {
        return longest == length;
    }

    /** Takes the first stretch that {@link #fits}, and returns its start. */
    int take(int size) {
        int start = spans.entrySet().stream()
                .filter(span -> span.getValue() - span.getKey() >= size)
                .findFirst()
                .orElseThrow()
                .getKey();
        int end = Objects.requireNonNull(spans.remove(start));
        if (start + size < end) {
            spans.put(start + size, end);
        }
        longest = 0;
        spans.forEach((from, to) -> longest = Math.max(longest, to - from));
        return start;
    }

    void give(int start, int size) {
        Map.Entry<Integer, Integer> before = spans.lowerEntry(start);
        Integer after = spans.remove(start + size);
        int from = before != null && before.getValue() == start ? before.getKey() : start;
        int to = after != null ? after : start + size;
        spans.put(from, to);
        longest = Math.max(longest, to - from);
    }
}
