package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitColumn;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The rows that matched when a loop began, as segments. A segment is a range of rows, or up to 64 rows picked by a
 * mask. Because it is taken before the first visit, no later edit can add to it.
 */
public final class Plan implements AutoCloseable {
    /** The mask of a segment that is a whole range. */
    public static final long RANGE = -1;

    private static final int NO_WORLD = Integer.MAX_VALUE;

    public final Store store;

    /** Counts the loops that have used this plan. A row is good only in the one that it was made in. */
    public int epoch;

    /** The store's number, or no world's while its rows refuse writes: in and around a parallel loop's body. */
    public int worldToWrite;

    private final Consumer<Plan> ending;
    private int[] bounds = new int[3 * 8];
    private long[] masks = new long[8];
    private int segments;
    private boolean hasMasks;

    /** How many segments the search for matches may stop at. */
    private int enough;

    private long[] excluded = new long[0];

    public Plan(Store store, Consumer<Plan> ending) {
        this.store = store;
        this.ending = ending;
        worldToWrite = store.number;
    }

    public boolean isWritable() {
        return worldToWrite != NO_WORLD;
    }

    void setWritable(boolean writable) {
        worldToWrite = writable ? store.number : NO_WORLD;
    }

    /** Ends its loop. */
    @Override
    public void close() {
        ending.accept(this);
    }

    public int segments() {
        return segments;
    }

    /** Whether any segment is no whole range. */
    public boolean hasMasks() {
        return hasMasks;
    }

    public Table table(int segment) {
        return store.tables.get(bounds[3 * segment]);
    }

    public int from(int segment) {
        return bounds[3 * segment + 1];
    }

    public int to(int segment) {
        return bounds[3 * segment + 2];
    }

    /** {@link #RANGE}, or a bit for each row counted from {@link #from}. */
    public long mask(int segment) {
        return masks[segment];
    }

    public boolean includes(int segment, int row) {
        return (masks[segment] >>> row & 1) != 0;
    }

    public int rowCount() {
        int rows = 0;
        for (int segment = 0; segment < segments; segment++) {
            rows += masks[segment] == RANGE ? to(segment) - from(segment) : Long.bitCount(masks[segment]);
        }
        return rows;
    }

    /** The first planned entity, or 0. */
    public long firstEntity() {
        return segments == 0 ? 0 : table(0).entities[from(0) + Long.numberOfTrailingZeros(masks[0])];
    }

    public long[] toEntities() {
        long[] out = new long[rowCount()];
        int size = 0;
        for (int segment = 0; segment < segments; segment++) {
            long[] entities = table(segment).entities;
            for (int row = from(segment); row < to(segment); row++) {
                if (includes(segment, row)) {
                    out[size++] = entities[row];
                }
            }
        }
        return out;
    }

    /** The first row of the segment, from this one up, that is due a visit now; or the segment's end. */
    public int runStart(Filter filter, int segment, int row) {
        if (table(segment).disturbed) {
            return skipWhile(false, filter, segment, row);
        }
        long rest = masks[segment] >>> row;
        return row >= to(segment) || rest == 0 ? to(segment) : row + Long.numberOfTrailingZeros(rest);
    }

    /** The end of the run of due rows that starts here. */
    public int runEnd(Filter filter, int segment, int row) {
        if (table(segment).disturbed) {
            return skipWhile(true, filter, segment, row);
        }
        return masks[segment] == RANGE ? to(segment) : row + Long.numberOfTrailingZeros(~(masks[segment] >>> row));
    }

    private int skipWhile(boolean due, Filter filter, int segment, int from) {
        Table table = table(segment);
        int row = from;
        while (row < to(segment) && due == (includes(segment, row) && filter.stillMatches(table, row))) {
            row++;
        }
        return row;
    }

    /** Empties it, and makes its rows stale. */
    public void clear() {
        segments = 0;
        hasMasks = false;
        epoch++;
    }

    public void addRange(Table table, int from, int to) {
        int last = segments - 1;
        if (last >= 0 && masks[last] == RANGE && bounds[3 * last] == table.id && to(last) == from) {
            bounds[3 * last + 2] = to;
        } else if (from < to) {
            add(table, from, to, RANGE);
        }
    }

    /** Deals the rows out, in order, to {@code count} empty plans, as evenly as they go. */
    public void split(IntFunction<Plan> parts, int count) {
        long total = rowCount();
        int part = 0;
        int dealt = 0;
        for (int segment = 0; segment < segments; segment++) {
            int from = from(segment);
            long rest = masks[segment];
            while (from < to(segment) && rest != 0) {
                int room = (int) (total * (part + 1) / count) - dealt;
                int taken;
                if (masks[segment] == RANGE) {
                    taken = Math.min(room, to(segment) - from);
                    parts.apply(part).addRange(table(segment), from, from + taken);
                    from += taken;
                } else {
                    taken = Math.min(room, Long.bitCount(rest));
                    long before = rest;
                    for (int i = 0; i < taken; i++) {
                        rest &= rest - 1;
                    }
                    parts.apply(part).addWord(table(segment), from >>> 6, before ^ rest);
                }
                dealt += taken;
                part += taken == room ? 1 : 0;
            }
        }
    }

    public void addMatches(Filter filter) {
        addMatches(filter, false);
    }

    public void addMatches(Filter filter, boolean firstOnly) {
        enough = firstOnly ? 1 : Integer.MAX_VALUE;
        addMatches(filter, filter.ordinaryTables);
        if (!store.localsHidden) {
            addMatches(filter, filter.localTables);
        }
        for (int i = 0; i < store.disturbed.size() && segments < enough; i++) {
            addNoLongerExcluded(filter, store.disturbed.get(i));
        }
    }

    private void addMatches(Filter filter, TableCache cache) {
        BitColumn admitted = cache.admittedBy(filter);
        for (int word = admitted.nextWord(0); word >= 0; word = admitted.nextWord(word + 1)) {
            for (long ranks = admitted.word(word) & cache.realm.occupied.word(word);
                    ranks != 0 && segments < enough;
                    ranks &= ranks - 1) {
                Table table = cache.realm.ranked(word << 6 | Long.numberOfTrailingZeros(ranks));
                if (!table.disturbed && filter.takesAllBits(table)) {
                    addRange(table, 0, table.size - table.unborn);
                } else if (!table.disturbed && enough > 1 && filter.onlyExcludes(table)) {
                    addByExclusion(filter, table);
                } else {
                    addByBits(filter, table);
                }
            }
        }
    }

    /** The commonest test of bits, made a column at a time. */
    private void addByExclusion(Filter filter, Table table) {
        int rows = table.size - table.unborn;
        int words = (rows + 63) >>> 6;
        if (words > excluded.length) {
            excluded = new long[2 * words];
        }
        Arrays.fill(excluded, 0, words, 0);
        table.bits.addTo(excluded, words, Bits.HIDDEN);
        for (Bit bit : filter.none.bits) {
            table.bits.addTo(excluded, words, bit.number);
        }
        for (int word = 0; word < words; word++) {
            addWord(
                    table,
                    word,
                    word < words - 1 ? ~excluded[word] : ~excluded[word] & BitColumn.rangeIn(word, 0, rows));
        }
    }

    private void addByBits(Filter filter, Table table) {
        BitColumn rarest = null;
        for (Bit bit : filter.all.bits) {
            BitColumn column = table.bits.find(bit.number);
            if (column == null) {
                return;
            }
            rarest = rarest == null || column.count() < rarest.count() ? column : rarest;
        }
        int rows = table.size - table.unborn;
        int word = rarest == null ? 0 : rarest.nextWord(0);
        for (;
                word >= 0 && word << 6 < rows && segments < enough;
                word = rarest == null ? word + 1 : rarest.nextWord(word + 1)) {
            long mask = filter.matchingBits(table, word, table)
                    & BitColumn.rangeIn(word, 0, rows)
                    & ~table.pending.gone.word(word);
            long moving = table.pending.maybeMoving(word);
            addWord(table, word, (mask & ~moving) | matchingNow(filter, table, word, mask & moving));
        }
    }

    /** Inside a loop, an entity that has lost an excluded component matches before it has moved. */
    private void addNoLongerExcluded(Filter filter, Table table) {
        if (table.isNursery()
                || (table.realm.local && store.localsHidden)
                || filter.admits(table)
                || !filter.isSuppliedBy(table)) {
            return;
        }
        int rows = table.size - table.unborn;
        BitColumn edited = table.pending.edited;
        for (int word = edited.nextWord(0);
                word >= 0 && word << 6 < rows && segments < enough;
                word = edited.nextWord(word + 1)) {
            long candidates = table.pending.maybeMoving(word)
                    & filter.matchingBits(table, word, table)
                    & BitColumn.rangeIn(word, 0, rows);
            addWord(table, word, matchingNow(filter, table, word, candidates));
        }
    }

    private static long matchingNow(Filter filter, Table table, int word, long candidates) {
        long matching = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            if (filter.matches(table, word << 6 | Long.numberOfTrailingZeros(rest))) {
                matching |= Long.lowestOneBit(rest);
            }
        }
        return matching;
    }

    private void addWord(Table table, int word, long mask) {
        int from = word << 6;
        int to = from + 64 - Long.numberOfLeadingZeros(mask);
        if ((mask & (mask + 1)) == 0) {
            addRange(table, from, to);
        } else {
            add(table, from, to, mask);
            hasMasks = true;
        }
    }

    private void add(Table table, int from, int to, long mask) {
        if (segments == masks.length) {
            masks = Arrays.copyOf(masks, segments * 2);
            bounds = Arrays.copyOf(bounds, segments * 6);
        }
        bounds[3 * segments] = table.id;
        bounds[3 * segments + 1] = from;
        bounds[3 * segments + 2] = to;
        masks[segments++] = mask;
    }
}
