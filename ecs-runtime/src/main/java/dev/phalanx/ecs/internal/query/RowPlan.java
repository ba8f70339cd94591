package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The rows that matched when a loop began, as segments. A segment is a range of rows, or up to 64 rows picked by a
 * mask. Because it is taken before the first visit, no later edit can add to it.
 */
public final class RowPlan {
    /** The mask of a segment that is a whole range. */
    public static final long RANGE = -1;

    private static final int NO_WORLD = Integer.MAX_VALUE;

    public final Store store;
    public final AccessChecks checks;

    /** Counts the loops that have used this plan. A row is good only in the one that it was made in. */
    public int epoch;

    /** The store's number, or no world's while its rows refuse writes: in and around a parallel loop's body. */
    public int worldToWrite;

    public final RowWalk walk;

    private final Consumer<RowPlan> ending;
    private final MatchSearch search = new MatchSearch(this);
    // By id, because storing a reference takes the collector's barrier.
    private int[] tables = new int[8];
    private int[] bounds = new int[2 * 8];
    private long[] masks = new long[8];
    private int segments;

    public RowPlan(Store store, AccessChecks checks, Consumer<RowPlan> ending) {
        this.checks = checks;
        this.store = store;
        this.ending = ending;
        walk = new RowWalk(this, store.tables);
        worldToWrite = store.number;
    }

    public boolean isWritable() {
        return worldToWrite != NO_WORLD;
    }

    void setWritable(boolean writable) {
        worldToWrite = writable ? store.number : NO_WORLD;
    }

    /** Ends its loop. */
    public void close() {
        ending.accept(this);
    }

    /**
     * The same after a failure, which the caller then throws. A try-with-resources would fail if both were one object.
     */
    public void closeAfter(Throwable failure) {
        try {
            close();
        } catch (Throwable e) {
            Failures.add(failure, e);
        }
    }

    /** Whether any planned row is an ordinary entity's. */
    public boolean hasOrdinaryRows() {
        for (int segment = 0; segment < segments; segment++) {
            if (!table(segment).partition.local) {
                return true;
            }
        }
        return false;
    }

    public int segments() {
        return segments;
    }

    public Table table(int segment) {
        return store.tables.get(tables[segment]);
    }

    int tableId(int segment) {
        return tables[segment];
    }

    public int from(int segment) {
        return bounds[2 * segment];
    }

    public int to(int segment) {
        return bounds[2 * segment + 1];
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
            rows += rowCount(segment);
        }
        return rows;
    }

    int rowCount(int segment) {
        return masks[segment] == RANGE ? to(segment) - from(segment) : Long.bitCount(masks[segment]);
    }

    /** Whether every planned table has columns for a component. */
    public boolean allHave(Component component) {
        for (int segment = 0; segment < segments; segment++) {
            if (!table(segment).has(component)) {
                return false;
            }
        }
        return true;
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
    public int runStart(AspectFilter filter, int segment, int row) {
        if (table(segment).hasPendingEdits) {
            return skipWhile(false, filter, segment, row);
        }
        long rest = masks[segment] >>> row;
        return row >= to(segment) || rest == 0 ? to(segment) : row + Long.numberOfTrailingZeros(rest);
    }

    /** The end of the run of due rows that starts here. */
    public int runEnd(AspectFilter filter, int segment, int row) {
        if (table(segment).hasPendingEdits) {
            return skipWhile(true, filter, segment, row);
        }
        return masks[segment] == RANGE ? to(segment) : row + Long.numberOfTrailingZeros(~(masks[segment] >>> row));
    }

    private int skipWhile(boolean due, AspectFilter filter, int segment, int from) {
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
        epoch++;
    }

    public void addRange(Table table, int from, int to) {
        int last = segments - 1;
        if (last >= 0 && masks[last] == RANGE && tables[last] == table.id && to(last) == from) {
            bounds[2 * last + 1] = to;
        } else if (from < to) {
            add(table, from, to, RANGE);
        }
    }

    /** Adds all rows of a table that queries see. */
    void addTable(Table table) {
        int rows = table.size - table.hiddenRows;
        if (rows > 0) {
            add(table, 0, rows, RANGE);
        }
    }

    /** How many rows come before one of so many parts. */
    public static int rowsBefore(int part, int parts, int rows) {
        return (int) ((long) rows * part / parts);
    }

    /** How many planned rows come before this one. */
    int rankOf(Table table, int row) {
        int rank = 0;
        for (int segment = 0; segment < segments; segment++) {
            for (int each = from(segment); each < to(segment); each++) {
                if (includes(segment, each)) {
                    if (each == row && table(segment) == table) {
                        return rank;
                    }
                    rank++;
                }
            }
        }
        return rank;
    }

    /** Deals the rows out, in order, to {@code count} empty plans, as evenly as they go. */
    public void split(IntFunction<RowPlan> parts, int count) {
        int total = rowCount();
        int part = 0;
        int dealt = 0;
        for (int segment = 0; segment < segments; segment++) {
            int from = from(segment);
            long rest = masks[segment];
            while (from < to(segment) && rest != 0) {
                int room = rowsBefore(part + 1, count, total) - dealt;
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

    public void addMatches(AspectFilter filter) {
        addMatches(filter, false);
    }

    /** With {@code firstOnly} it may stop once it has one. */
    public void addMatches(AspectFilter filter, boolean firstOnly) {
        search.run(filter, firstOnly);
    }

    public void addWord(Table table, int word, long mask) {
        int from = word << 6;
        int to = from + 64 - Long.numberOfLeadingZeros(mask);
        if ((mask & (mask + 1)) == 0) {
            addRange(table, from, to);
        } else {
            add(table, from, to, mask);
        }
    }

    private void add(Table table, int from, int to, long mask) {
        if (segments == masks.length) {
            masks = Arrays.copyOf(masks, segments * 2);
            tables = Arrays.copyOf(tables, segments * 2);
            bounds = Arrays.copyOf(bounds, segments * 4);
        }
        tables[segments] = table.id;
        bounds[2 * segments] = from;
        bounds[2 * segments + 1] = to;
        masks[segments++] = mask;
    }
}
