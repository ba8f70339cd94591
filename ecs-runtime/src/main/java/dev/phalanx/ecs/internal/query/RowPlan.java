package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.internal.Failures;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * The rows that matched when a loop began, as segments. A segment is a range of rows, up to 64 rows picked by a
 * mask, or a list of rows. Because it is taken before the first visit, no later edit can add to it.
 */
public final class RowPlan {
    /** What the matches of a filter are wanted for. */
    public enum Purpose {
        ALL,
        /** The search may stop once it has a match. */
        FIRST,
        /** The plan is only walked or counted, so scattered rows may be listed. */
        WALK
    }

    // The kinds of segment. Only a plan for a RowWalk has lists.
    public static final int RANGE = 0;
    public static final int WORD = 1;
    public static final int LIST = 2;

    /** Up to so many rows on average, going from table to table is much of a loop's time. */
    private static final int SHORT_TABLE = 128;

    private static final int LEAST_SHORT_TABLES = 4;

    /** Listing the rows of words takes about as long as a pass, so it waits until a plan has lasted so long. */
    private static final int USES_BEFORE_LISTING = 32;

    private static final int LEAST_LISTED_SEGMENTS = 16;

    /** With more of their rows than this, words may be better crossed as a range. */
    private static final float MOST_LISTED_SHARE = 0.6f;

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
    /** By segment: its table's id, since storing a reference takes the collector's barrier, its bounds and kind. */
    private int[] entries = new int[4 * 8];

    /** For a word its mask. For a list, its start and end in {@link #listed}. */
    private long[] details = new long[8];

    private int segments;
    private int[] listed = new int[0];
    private int listedCount;
    private boolean shortTables;

    /** The {@link Store#matchRevision} at which the arrays were filled, if they still hold what was found then. */
    private long keptRevision = Store.CHANGING;

    private int keptSegments;
    private boolean keptShortTables;
    private int keptUses;

    public RowPlan(Store store, AccessChecks checks, Consumer<RowPlan> ending) {
        this.checks = checks;
        this.store = store;
        this.ending = ending;
        walk = new RowWalk(this, store);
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
        return store.tables.get(tableId(segment));
    }

    int tableId(int segment) {
        return entries[4 * segment];
    }

    public int from(int segment) {
        return entries[4 * segment + 1];
    }

    public int to(int segment) {
        return entries[4 * segment + 2];
    }

    public int kind(int segment) {
        return entries[4 * segment + 3];
    }

    /** For a word, a bit for each row counted from {@link #from}. For a range, all bits. */
    public long mask(int segment) {
        return kind(segment) == RANGE ? -1 : details[segment];
    }

    /** The rows of all lists. */
    public int[] listed() {
        return listed;
    }

    public int listStart(int segment) {
        return (int) (details[segment] >>> 32);
    }

    public int listEnd(int segment) {
        return (int) details[segment];
    }

    public boolean hasShortTables() {
        return shortTables;
    }

    /** Takes note of how many tables were searched, and how many rows those have. */
    void noteSearched(int tableCount, int rows) {
        shortTables = tableCount >= LEAST_SHORT_TABLES && rows <= tableCount * SHORT_TABLE;
    }

    public boolean includes(int segment, int row) {
        return (mask(segment) >>> row & 1) != 0;
    }

    public int rowCount() {
        int rows = 0;
        for (int segment = 0; segment < segments; segment++) {
            rows += rowCount(segment);
        }
        return rows;
    }

    int rowCount(int segment) {
        return switch (kind(segment)) {
            case RANGE -> to(segment) - from(segment);
            case WORD -> Long.bitCount(details[segment]);
            default -> listEnd(segment) - listStart(segment);
        };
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
        return segments == 0 ? 0 : table(0).entities[from(0) + Long.numberOfTrailingZeros(mask(0))];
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
        long rest = mask(segment) >>> row;
        return row >= to(segment) || rest == 0 ? to(segment) : row + Long.numberOfTrailingZeros(rest);
    }

    /** The end of the run of due rows that starts here. */
    public int runEnd(AspectFilter filter, int segment, int row) {
        if (table(segment).hasPendingEdits) {
            return skipWhile(true, filter, segment, row);
        }
        return kind(segment) == RANGE ? to(segment) : row + Long.numberOfTrailingZeros(~(mask(segment) >>> row));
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
        listedCount = 0;
        shortTables = false;
        epoch++;
    }

    public void addRange(Table table, int from, int to) {
        int last = segments - 1;
        if (last >= 0 && kind(last) == RANGE && tableId(last) == table.id && to(last) == from) {
            entries[4 * last + 2] = to;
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
            long rest = mask(segment);
            while (from < to(segment) && rest != 0) {
                int room = rowsBefore(part + 1, count, total) - dealt;
                int taken;
                if (kind(segment) == RANGE) {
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

    /** Fills an empty plan. If it last held these very matches, they are still in its arrays. */
    public void addMatches(AspectFilter filter, Purpose purpose) {
        long revision = store.matchRevision();
        if (revision == keptRevision && revision != Store.CHANGING && search.wasFor(filter, purpose)) {
            segments = keptSegments;
            shortTables = keptShortTables;
            if (keptUses < USES_BEFORE_LISTING && ++keptUses == USES_BEFORE_LISTING && purpose == Purpose.WALK) {
                listThinTables();
                keep(revision);
            }
            return;
        }
        keptRevision = Store.CHANGING;
        search.run(filter, purpose);
        keptUses = 0;
        keep(revision);
    }

    private void keep(long revision) {
        keptRevision = revision;
        keptSegments = segments;
        keptShortTables = shortTables;
    }

    /** Rewrites a plan without lists, since a loop over words mispredicts the end of each. Segments only move down. */
    private void listThinTables() {
        int count = segments;
        for (int segment = 0; segment < count; segment++) {
            if (kind(segment) == LIST) {
                return;
            }
        }
        segments = 0;
        int first = 0;
        while (first < count) {
            int end = first;
            int rows = 0;
            while (end < count && tableId(end) == tableId(first)) {
                rows += rowCount(end++);
            }
            if (end - first >= LEAST_LISTED_SEGMENTS && rows <= MOST_LISTED_SHARE * 64 * (end - first)) {
                list(first, end, rows);
            } else {
                for (int segment = first; segment < end; segment++) {
                    add(table(segment), from(segment), to(segment), kind(segment));
                    details[segments - 1] = details[segment];
                }
            }
            first = end;
        }
    }

    private void list(int first, int end, int rows) {
        reserveListed(rows);
        int at = listedCount;
        for (int segment = first; segment < end; segment++) {
            // The last row of a segment is always planned, so this writes nothing past the end.
            long mask = mask(segment);
            for (int row = from(segment); row < to(segment); row++) {
                listed[at] = row;
                at += (int) (mask >>> row) & 1;
            }
        }
        addList(table(first), at);
    }

    private void reserveListed(int count) {
        if (count > listed.length - listedCount) {
            listed = Arrays.copyOf(listed, 2 * (listedCount + count));
        }
    }

    /** Copies rows to the end of {@link #listed}, to be thinned before {@link #addList}. Returns their start. */
    int stageList(int[] rows, int count) {
        reserveListed(count);
        System.arraycopy(rows, 0, listed, listedCount, count);
        return listedCount;
    }

    void addList(Table table, int end) {
        if (end > listedCount) {
            add(table, listed[listedCount], listed[end - 1] + 1, LIST);
            details[segments - 1] = (long) listedCount << 32 | end;
            listedCount = end;
        }
    }

    public void addWord(Table table, int word, long mask) {
        int from = word << 6;
        int to = from + 64 - Long.numberOfLeadingZeros(mask);
        if ((mask & (mask + 1)) == 0) {
            addRange(table, from, to);
        } else {
            add(table, from, to, WORD);
            details[segments - 1] = mask;
        }
    }

    private void add(Table table, int from, int to, int kind) {
        int segment = segments;
        if (segment == details.length) {
            details = Arrays.copyOf(details, segment * 2);
            entries = Arrays.copyOf(entries, segment * 8);
        }
        int[] all = entries;
        all[4 * segment + 3] = kind;
        all[4 * segment + 2] = to;
        all[4 * segment + 1] = from;
        all[4 * segment] = table.id;
        segments = segment + 1;
        keptRevision = Store.CHANGING;
    }
}
