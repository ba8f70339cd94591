package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.ComponentRegistry;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.PendingMoves;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TableRegistry;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A loop's progress through its plan. The general path takes one row at a time, and a compiled loop a <em>run</em>: a
 * range, a word or a list of rows that no edit has touched. The two may take turns at any row.
 */
public final class RowWalk {
    /** A loop that is taking words takes a range of up to so many rows as words too, which is cheaper than a switch. */
    private static final int SHORT_RANGE = 256;

    public final RowPlan plan;

    @SuppressWarnings("NullAway.Init") // set by start
    private AspectFilter filter;

    private final TableRegistry tables;
    private final ComponentRegistry components;
    private final EntitySlots slots;
    private final List<Table> editedTables;
    private int tableId;
    private int askedTable;
    private int segment;
    private int next;
    private int end;
    private int kind;
    private long segmentMask;

    /** In a list, a position at or before that of the next row. */
    private int position;

    private int runEndPosition;

    private int runFrom;
    private int runTo;
    private long runMask;
    private boolean lone;
    private int touchCount;
    private int goneCount;
    private int revision;
    private int indexLength;
    private int otherTable;
    private int otherTableCount;

    private @Nullable GapRows gaps;
    private int index;
    private @Nullable MovableRow row;

    RowWalk(RowPlan plan, Store store) {
        tables = store.tables;
        components = store.components;
        slots = store.ordinarySlots;
        editedTables = store.editedTables;
        this.plan = plan;
    }

    /** Goes to the start of a plan that is not empty. */
    public void start(AspectFilter matching) {
        if (filter != matching) {
            filter = matching;
        }
        row = null;
        askedTable = -1;
        enter(0);
    }

    public Table table() {
        return tables.get(tableId);
    }

    public int tableId() {
        return tableId;
    }

    public int segment() {
        return segment;
    }

    /** Whether every planned table has columns for a component. */
    public boolean allHave(Component component) {
        return filter.requiresColumns(component) || plan.allHave(component);
    }

    /** Goes to the next planned row without taking it, and tells whether there is one. */
    public boolean hasNext() {
        if (next >= end && !nextSegment()) {
            return false;
        }
        // The last row of a segment is always planned.
        if (kind == RowPlan.WORD) {
            next += Long.numberOfTrailingZeros(segmentMask >>> next);
        } else if (kind == RowPlan.LIST) {
            int[] rows = plan.listed();
            while (rows[position] < next) {
                position++;
            }
            next = rows[position];
        }
        return true;
    }

    /** The kind of segment that the next row is in. */
    public int kind() {
        return kind;
    }

    public boolean isNextTouched() {
        return isTouched(next);
    }

    public boolean isTouched(int at) {
        return table().hasPendingEdits && table().pending.isTouched(at);
    }

    /** Takes the next planned row, and returns its index if it is still due a visit, or else -1. */
    public int takeRow() {
        int taken = next++;
        return !table().hasPendingEdits || filter.stillMatches(table(), taken) ? taken : -1;
    }

    /** Takes the next run, if it suits a loop over this kind of segment. */
    public boolean take(int wanted) {
        lone = false;
        return take(wanted, Integer.MAX_VALUE);
    }

    /** The same for a run of up to 64 rows that no other is to follow. */
    public boolean takeLone(int wanted) {
        lone = true;
        return take(wanted, Long.SIZE);
    }

    /** For a compiled loop that goes on by itself, the same as {@link #take} in the usual case only. */
    public boolean takeFollowingRange() {
        int following = segment + 1;
        if (!mayFollow(following, RowPlan.RANGE) || hasPendingEdits(plan.tableId(following))) {
            return false;
        }
        tableId = plan.tableId(following);
        takeWhole(following);
        return true;
    }

    /** The same for a word of the same table. */
    public boolean takeFollowingWord() {
        int following = segment + 1;
        if (!mayFollow(following, RowPlan.WORD) || plan.tableId(following) != tableId || hasPendingEdits(tableId)) {
            return false;
        }
        takeWhole(following);
        runMask = segmentMask = plan.mask(following);
        return true;
    }

    /** The same for a word of any table. */
    public boolean takeWordOfAnyTable() {
        return !lone && take(RowPlan.WORD, Integer.MAX_VALUE);
    }

    /** Whether this is the first time that it is asked in the present table. */
    public boolean isNewTable() {
        boolean isNew = askedTable != tableId;
        askedTable = tableId;
        return isNew;
    }

    /** Whether at most this share of the table's rows, from the next to the last that is planned, is left out. */
    public boolean hasFewGaps(float share) {
        int planned = 0;
        int last = segment;
        for (int each = segment; each < plan.segments() && plan.tableId(each) == tableId; each++) {
            planned += plan.rowCount(each);
            last = each;
        }
        int span = plan.to(last) - plan.from(segment);
        return span - planned <= share * span;
    }

    /** Takes this unedited table's next rows as one range, and returns those in it that are left out. */
    public GapRows takeAcrossGaps() {
        GapRows listed = gaps == null ? new GapRows() : gaps;
        gaps = listed;
        int count = 0;
        runFrom = next;
        while (true) {
            long left = ~segmentMask & BitColumn.rangeIn(next >>> 6, next, end);
            for (; left != 0; left &= left - 1) {
                listed.rows[count++] = (next & -64) + Long.numberOfTrailingZeros(left);
            }
            int following = segment + 1;
            int hole =
                    following < plan.segments() && plan.tableId(following) == tableId ? plan.from(following) - end : -1;
            if (hole < 0 || count + hole + 64 > GapRows.MOST) {
                break;
            }
            for (int skipped = end; skipped < end + hole; skipped++) {
                listed.rows[count++] = skipped;
            }
            enter(following);
        }
        listed.count = count;
        listed.rows[count] = -1;
        runTo = next = end;
        return listed;
    }

    /** The rows that {@link #takeAcrossGaps} has left out, in order and followed by -1. */
    public int[] gapRows() {
        return Objects.requireNonNull(gaps).rows;
    }

    public int runFrom() {
        return runFrom;
    }

    public int runTo() {
        return runTo;
    }

    /** The rows of all lists, of which those of the run lie between the two positions. */
    public int[] listed() {
        return plan.listed();
    }

    public int runPosition() {
        return position;
    }

    public int runEndPosition() {
        return runEndPosition;
    }

    public int runLength() {
        return switch (kind) {
            case RowPlan.RANGE -> runTo - runFrom;
            case RowPlan.WORD -> Long.bitCount(runMask);
            default -> runEndPosition - position;
        };
    }

    /** A bit for each row of the run, counted from the start of its word. */
    public long runMask() {
        return runMask;
    }

    /** Notes which arrays a compiled loop is about to keep. */
    public void noteArrays() {
        revision = components.revision();
        indexLength = slots.places().length;
    }

    /** Whether an edit has replaced a kept array, or touched a row of the run after this one. */
    public boolean isStaleAfter(int at, PendingMoves pending) {
        if (revision != components.revision() || indexLength != slots.places().length) {
            return true;
        }
        return !pending.isUneditedAfter(at, goneCount) && isTouchedAfter(at, pending);
    }

    public PendingMoves pending() {
        return table().pending;
    }

    /** Counts a read by id that was not in the table which a compiled loop had expected. */
    public void noteOtherTable(int id) {
        otherTable = id;
        otherTableCount++;
    }

    public int otherTable() {
        return otherTable;
    }

    /** Returns that count, and starts a new one. */
    public int takeOtherTableCount() {
        int count = otherTableCount;
        otherTableCount = 0;
        return count;
    }

    /** Gives back the rows of the run that come after this one. */
    public void resumeAfter(int at) {
        next = at + 1;
    }

    /** Lets other code see which row is being visited. */
    public void show(int at) {
        index = at;
        if (row != null) {
            row.moveTo(table(), at);
        }
    }

    /** The same, and returns the pass's one row object, which is made on first use. */
    public MovableRow rowAt(int at, BiFunction<RowPlan, AspectFilter, MovableRow> factory) {
        MovableRow shown = row;
        if (shown == null) {
            shown = factory.apply(plan, filter);
            row = shown;
        }
        show(at);
        return shown;
    }

    /** Whether this is the entity of the row that was last shown. */
    public boolean isAt(long entity) {
        return table().entities[index] == entity;
    }

    /** Whether an entity matches the loop's filter. */
    public boolean covers(long entity) {
        long place = plan.store.findPlace(entity);
        return place != PackedPlaces.NOWHERE && filter.matches(plan.store.tableAt(place), PackedPlaces.row(place));
    }

    /** How many rows of a plan come before the one that was last shown. */
    public int shownRankIn(RowPlan outer) {
        return outer.rankOf(table(), index);
    }

    private boolean take(int wanted, int most) {
        if (!hasNext()
                || (kind != wanted
                        && !(wanted == RowPlan.WORD && kind == RowPlan.RANGE && end - next <= SHORT_RANGE))) {
            return false;
        }
        if (wanted == RowPlan.RANGE) {
            takeUntouched(end - next > most ? next + most : end);
        } else if (wanted == RowPlan.WORD) {
            takeUntouched(Math.min(end, (next | 63) + 1));
            runMask = runFrom == runTo ? 0 : segmentMask & BitColumn.rangeIn(runFrom >>> 6, runFrom, runTo);
        } else {
            takeListed(most);
        }
        return runFrom < runTo;
    }

    private boolean isTouchedAfter(int at, PendingMoves pending) {
        if (touchCount == pending.touchCount()) {
            return false;
        }
        // Most often the row has destroyed itself, and the rest of the table need not be searched.
        boolean onlyOwnDeath = OpenFastPaths.ENABLED && pending.touchCount() == touchCount + 1 && pending.gone.get(at);

        noteTouches(pending);
        return !onlyOwnDeath && pending.nextTouched(at + 1, runTo) < runTo;
    }

    private void noteTouches(PendingMoves pending) {
        touchCount = pending.touchCount();
        goneCount = pending.gone.count();
    }

    private void takeListed(int most) {
        int[] rows = plan.listed();
        int last = plan.listEnd(segment);
        runEndPosition = last - position > most ? position + most : last;
        takeUntouched(rows[runEndPosition - 1] + 1);
        if (runTo <= rows[runEndPosition - 1]) {
            int found = Arrays.binarySearch(rows, position, runEndPosition, runTo);
            runEndPosition = found < 0 ? -found - 1 : found;
        }
    }

    private boolean mayFollow(int following, int wanted) {
        return !lone && next >= end && following < plan.segments() && plan.kind(following) == wanted;
    }

    /** Among many short tables, a look at the table itself would be a cache miss. */
    private boolean hasPendingEdits(int id) {
        return !editedTables.isEmpty() && tables.get(id).hasPendingEdits;
    }

    private void takeWhole(int following) {
        segment = following;
        kind = plan.kind(following);
        touchCount = 0;
        goneCount = 0;
        runFrom = plan.from(following);
        runTo = next = end = plan.to(following);
    }

    private void takeUntouched(int limit) {
        Table table = table();
        runFrom = next;
        runTo = limit;
        touchCount = 0;
        goneCount = 0;
        if (table.hasPendingEdits) {
            runTo = table.pending.nextTouched(next, limit);
            noteTouches(table.pending);
        }
        next = runTo;
    }

    private boolean nextSegment() {
        if (segment + 1 >= plan.segments()) {
            return false;
        }
        enter(segment + 1);
        return true;
    }

    private void enter(int number) {
        segment = number;
        tableId = plan.tableId(number);
        next = plan.from(number);
        end = plan.to(number);
        kind = plan.kind(number);
        segmentMask = plan.mask(number);
        position = kind == RowPlan.LIST ? plan.listStart(number) : 0;
    }
}
