package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TableRegistry;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A loop's progress through its plan. The general path takes one row at a time, and a compiled loop a <em>run</em>: a
 * range of rows, or a word of them, that no edit has touched. The two may take turns at any row.
 */
public final class RowWalk {
    /** A loop that is taking words takes a range of up to so many rows as words too, which is cheaper than a switch. */
    private static final int SHORT_RANGE = 256;

    public final RowPlan plan;

    @SuppressWarnings("NullAway.Init") // set by start
    private AspectFilter filter;

    private final TableRegistry tables;
    private int tableId;
    private int askedTable;
    private int segment;
    private int next;
    private int end;
    private long segmentMask;

    private int runFrom;
    private int runTo;
    private long runMask;
    private boolean lone;
    private int touchCount;
    private int revision;
    private int indexLength;
    private int otherTable;
    private int otherTableCount;

    private @Nullable GapRows gaps;
    private int index;
    private @Nullable MovableRow row;

    RowWalk(RowPlan plan, TableRegistry tables) {
        this.tables = tables;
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
        // The last row of a masked segment is always planned.
        next += segmentMask == RowPlan.RANGE ? 0 : Long.numberOfTrailingZeros(segmentMask >>> next);
        return true;
    }

    public boolean isNextInRange() {
        return segmentMask == RowPlan.RANGE;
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

    /** Takes the next run, of up to so many rows, if it is a range. */
    public boolean takeRange(int most) {
        if ((next >= end && !nextSegment()) || segmentMask != RowPlan.RANGE) {
            return false;
        }
        takeUntouched(end - next > most ? next + most : end);
        return runFrom < runTo;
    }

    /** Takes the next run as a word, unless a long range comes next. */
    public boolean takeWord() {
        lone = false;
        if (!hasNext() || (segmentMask == RowPlan.RANGE && end - next > SHORT_RANGE)) {
            return false;
        }
        takeUntouched(Math.min(end, (next | 63) + 1));
        if (runFrom == runTo) {
            return false;
        }
        runMask = segmentMask & BitColumn.rangeIn(runFrom >>> 6, runFrom, runTo);
        return true;
    }

    /** The same for a word that no other is to follow. */
    public boolean takeLoneWord() {
        boolean taken = takeWord();
        lone = true;
        return taken;
    }

    /** The same in the usual case only: a whole masked segment of the same, unedited table. */
    public boolean takeFollowingWord() {
        int following = segment + 1;
        if (lone
                || next < end
                || following >= plan.segments()
                || plan.tableId(following) != tableId
                || plan.mask(following) == RowPlan.RANGE
                || table().hasPendingEdits) {
            return false;
        }
        segment = following;
        runMask = segmentMask = plan.mask(following);
        runFrom = plan.from(following);
        runTo = next = end = plan.to(following);
        return true;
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
            long left = segmentMask == RowPlan.RANGE ? 0 : ~segmentMask & BitColumn.rangeIn(next >>> 6, next, end);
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
        runTo = next = end;
        return listed;
    }

    public int runFrom() {
        return runFrom;
    }

    public int runTo() {
        return runTo;
    }

    /** A bit for each row of the run, counted from the start of its word. */
    public long runMask() {
        return runMask;
    }

    /** Notes which arrays a compiled loop is about to keep. */
    public void noteArrays() {
        revision = plan.store.components.revision();
        indexLength = plan.store.ordinary.slots.places().length;
    }

    /** Whether an edit has replaced a kept array, or touched a row of the run after this one. */
    public boolean isStaleAfter(int at) {
        if (revision != plan.store.components.revision() || indexLength != plan.store.ordinary.slots.places().length) {
            return true;
        }
        if (!table().hasPendingEdits || touchCount == table().pending.touchCount()) {
            return false;
        }
        touchCount = table().pending.touchCount();
        return table().pending.nextTouched(at + 1, runTo) < runTo;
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

    private void takeUntouched(int limit) {
        Table table = table();
        runFrom = next;
        runTo = table.hasPendingEdits ? table.pending.nextTouched(next, limit) : limit;
        touchCount = table.hasPendingEdits ? table.pending.touchCount() : 0;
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
        segmentMask = plan.mask(number);
    }
}
