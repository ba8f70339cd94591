package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Arrays;

/** Finds the rows that match a filter, in visiting order, and adds them to a plan. */
final class MatchSearch {
    private final RowPlan plan;
    private long[] excluded = new long[0];
    private boolean firstOnly;

    MatchSearch(RowPlan plan) {
        this.plan = plan;
    }

    void run(AspectFilter filter, boolean stopAtFirst) {
        firstOnly = stopAtFirst;
        addTables(filter, filter.ordinaryTables);
        if (!plan.store.hidesLocals()) {
            addTables(filter, filter.localTables);
        }
        for (int i = 0; i < plan.store.editedTables.size() && !isDone(); i++) {
            addNoLongerExcluded(filter, plan.store.editedTables.get(i));
        }
    }

    private boolean isDone() {
        return firstOnly && plan.segments() > 0;
    }

    private void addTables(AspectFilter filter, TableCache cache) {
        BitColumn admitted = cache.admittedBy(filter);
        for (int word = admitted.nextWord(0); word >= 0; word = admitted.nextWord(word + 1)) {
            for (long ranks = admitted.word(word) & cache.partition.occupied.word(word);
                    ranks != 0 && !isDone();
                    ranks &= ranks - 1) {
                Table table = cache.partition.ranked(word << 6 | Long.numberOfTrailingZeros(ranks));
                if (!table.hasPendingEdits && filter.takesAllBits(table)) {
                    plan.addTable(table);
                } else if (!table.hasPendingEdits && !firstOnly && filter.onlyExcludes(table)) {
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
        int rows = table.size - table.hiddenRows;
        int word = rarest == null ? 0 : rarest.nextWord(0);
        for (;
                word >= 0 && word << 6 < rows && !isDone();
                word = rarest == null ? word + 1 : rarest.nextWord(word + 1)) {
            long mask = filter.matchingBits(table, word, table)
                    & BitColumn.rangeIn(word, 0, rows)
                    & ~table.pending.gone.word(word);
            long moving = table.pending.maybeMoving(word);
            plan.addWord(table, word, (mask & ~moving) | matchingNow(filter, table, word, mask & moving));
        }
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
