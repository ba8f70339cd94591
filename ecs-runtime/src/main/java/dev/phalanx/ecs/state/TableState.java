package dev.phalanx.ecs.state;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Entities that have the same components with fields, a row each. The arrays may be longer than the size.
 *
 * @param marks the rows that have each mark
 * @param states each row's state, or null if all are 0
 */
@SuppressWarnings("ArrayRecordComponent") // bulk data, never compared
public record TableState(
        int size, long[] entities, List<Columns> components, Map<Mark, BitSet> marks, int @Nullable [] states) {
    /** The rows that have a mark. */
    public BitSet rowsWith(Mark mark) {
        BitSet rows = marks.get(mark);
        return rows != null ? rows : new BitSet();
    }

    /** The rows that are not among these. */
    public BitSet rowsBesides(BitSet rows) {
        BitSet others = (BitSet) rows.clone();
        others.flip(0, size);
        return others;
    }

    /** A copy with other components and marks. */
    public TableState with(List<Columns> newComponents, Map<Mark, BitSet> newMarks) {
        return new TableState(size, entities, newComponents, newMarks, states);
    }

    /** A copy of some rows, in their order. */
    public TableState select(BitSet chosen) {
        int[] rows = chosen.stream().toArray();
        Map<Mark, BitSet> keptMarks = new LinkedHashMap<>();
        marks.forEach((mark, marked) -> {
            if (marked.intersects(chosen)) {
                BitSet kept = new BitSet();
                marked.stream().filter(chosen::get).forEach(row -> kept.set(Arrays.binarySearch(rows, row)));
                keptMarks.put(mark, kept);
            }
        });
        return new TableState(
                rows.length,
                (long[]) Columns.gather(entities, rows),
                components.stream().map(columns -> columns.select(rows)).toList(),
                keptMarks,
                states == null ? null : (int[]) Columns.gather(states, rows));
    }
}
