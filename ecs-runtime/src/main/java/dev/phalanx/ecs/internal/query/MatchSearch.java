package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the rows that match a filter, in visiting order, and adds them to a plan. */
final class MatchSearch {
    private final RowPlan plan;
    private long[] excluded = new long[0];
    private @Nullable AspectFilter lastFilter;
    private RowPlan.Purpose purpose = RowPlan.Purpose.ALL;
    private int tableCount;
    private int rowCount;

    MatchSearch(RowPlan plan) {
        this.plan = plan;
    }

    /** Whether the last search was this one. */
    boolean wasFor(AspectFilter filter, RowPlan.Purpose wanted) {
        return filter == lastFilter && wanted == purpose;
    }

    void run(AspectFilter filter, RowPlan.Purpose wanted) {
        // Storing a reference takes the collector's barrier.
        if (lastFilter != filter) {
            lastFilter = filter;
        }
        if (purpose != wanted) {
            purpose = wanted;
        }
        tableCount = 0;
        rowCount = 0;
        addTables(filter, filter.ordinaryTables);
        if (!plan.store.hidesLocals() && !plan.store.local.occupied.isEmpty()) {
            addTables(filter, filter.localTables);
        }
        for (int i = 0; i < plan.store.editedTables.size() && !isDone(); i++) {
            addNoLongerExcluded(filter, plan.store.editedTables.get(i));
        }
        plan.noteSearched(tableCount, rowCount);
    }

    private boolean isDone() {
        return purpose == RowPlan.Purpose.FIRST && plan.segments() > 0;
    }

    private void addTables(AspectFilter filter, TableCache cache) {
        BitColumn admitted = cache.admittedBy(filter);

        for (int word = admitted.nextWord(0); word >= 0; word = admitted.nextWord(word + 1)) {
            long ranks = admitted.word(word) & cache.partition.occupied.word(word);
            tableCount += Long.bitCount(ranks);
            for (; ranks != 0 && !isDone(); ranks &= ranks - 1) {
                Table table = cache.partition.ranked(word << 6 | Long.numberOfTrailingZeros(ranks));

                rowCount += table.size;
                if (!table.hasPendingEdits && filter.takesAllBits(table)) {
                    plan.addTable(table);
                } else if (!table.hasPendingEdits && purpose != RowPlan.Purpose.FIRST && filter.onlyExcludes(table)) {
                    addByExclusion(filter, table);
                } else {
                    addByBits(filter, table);
                }
            }
        }
    }

    /** The commonest test of bits, made a column at a time. */
    private void addByExclusion(AspectFilter filter, Table table) {
        int rows = table.size - table.hiddenRows;
        int words = (rows + 63) >>> 6;
        if (words > excluded.length) {
            excluded = new long[2 * words];
        }
        Arrays.fill(excluded, 0, words, 0);
        table.bits.addTo(excluded, words, Bits.HIDDEN);
        for (Bit bit : filter.none.bits()) {
            table.bits.addTo(excluded, words, bit.number);
        }
        for (int word = 0; word < words; word++) {
            plan.addWord(
                    table,
                    word,
                    word < words - 1 ? ~excluded[word] : ~excluded[word] & BitColumn.rangeIn(word, 0, rows));
        }
    }

    private void addByBits(AspectFilter filter, Table table) {
        BitColumn rarest = null;
        for (Bit bit : filter.all.bits()) {
            BitColumn column = table.bits.find(bit.number);
            if (column == null) {
                return;
            }
            rarest = rarest == null || column.count() < rarest.count() ? column : rarest;
        }
        int[] list = rarest != null
                        && purpose == RowPlan.Purpose.WALK
                        && OpenFastPaths.ENABLED
                        && !table.hasPendingEdits
                        && table.hiddenRows == 0
                        && filter.hasNoChoice(table)
                ? rarest.findList()
                : null;
        if (rarest != null && list != null) {
            addListed(filter, table, rarest, list);
            return;
        }
        int rows = table.size - table.hiddenRows;
        for (int word = nextWord(filter, table, rarest, 0);
                word >= 0 && word << 6 < rows && !isDone();
                word = nextWord(filter, table, rarest, word + 1)) {
            long mask = filter.matchingBits(table, word, table)
                    & BitColumn.rangeIn(word, 0, rows)
                    & ~table.pending.gone.word(word);
            long moving = table.pending.maybeMoving(word);
            plan.addWord(table, word, (mask & ~moving) | matchingNow(filter, table, word, mask & moving));
        }
    }

    /** The first word from this one up that may have a match, or -1. */
    private static int nextWord(AspectFilter filter, Table table, @Nullable BitColumn required, int from) {
        return required != null ? required.nextWord(from) : filter.nextWordWithChoice(table, from);
    }

    /** Takes the rows that have the rarest bit, less those that the other bits rule out. */
    private void addListed(AspectFilter filter, Table table, BitColumn rarest, int[] list) {
        int start = plan.stageList(list, rarest.count());
        int end = thin(start, start + rarest.count(), table.bits.find(Bits.HIDDEN), false);
        for (Bit bit : filter.all.bits()) {
            BitColumn column = table.bits.find(bit.number);
            end = column == rarest ? end : thin(start, end, column, true);
        }
        for (Bit bit : filter.none.bits()) {
            end = thin(start, end, table.bits.find(bit.number), false);
        }
        plan.addList(table, end);
    }

    /** Keeps the listed rows that have, or that lack, a bit which some rows have. Returns the list's new end. */
    private int thin(int start, int end, @Nullable BitColumn column, boolean wanted) {
        if (column == null) {
            return end;
        }
        int[] rows = plan.listed();
        int kept = start;
        for (int i = start; i < end; i++) {
            rows[kept] = rows[i];
            kept += column.get(rows[i]) == wanted ? 1 : 0;
        }
        return kept;
    }

    /** Inside a loop, an entity that has lost an excluded component matches before it has moved. */
    private void addNoLongerExcluded(AspectFilter filter, Table table) {
        if (table.isSpawnBuffer()
                || (table.partition.local && plan.store.hidesLocals())
                || filter.admits(table)
                || !filter.isSuppliedBy(table)) {
            return;
        }
        int rows = table.size - table.hiddenRows;
        BitColumn edited = table.pending.edited;
        for (int word = edited.nextWord(0);
                word >= 0 && word << 6 < rows && !isDone();
                word = edited.nextWord(word + 1)) {
            long candidates = table.pending.maybeMoving(word)
                    & filter.matchingBits(table, word, table)
                    & BitColumn.rangeIn(word, 0, rows);
            plan.addWord(table, word, matchingNow(filter, table, word, candidates));
        }
    }

    private static long matchingNow(AspectFilter filter, Table table, int word, long candidates) {
        long matching = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            if (filter.matches(table, word << 6 | Long.numberOfTrailingZeros(rest))) {
                matching |= Long.lowestOneBit(rest);
            }
        }
        return matching;
    }
}
