package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Capacity;
import java.util.Arrays;

/** What has happened to a table's rows since the last flush. */
public final class PendingMoves {
    /** The destination of a row whose components are as they were. */
    public static final int STAYS = 0;

    /** Where one row in so many is edited, clearing them all is faster than finding those. */
    private static final int DENSE = 64;

    /** Living rows with a destination, and rows whose bits changed inside a loop. */
    public final BitColumn edited = new BitColumn();
    /** The rows of destroyed entities. Some may also be among the edited. */
    public final BitColumn gone = new BitColumn();

    /** Whether any edited row may lack a destination, or have been sent back to its own table. */
    public boolean someStay;

    private int[] destinations = new int[0];

    private int commonDestination = STAYS;
    private boolean someMove;

    /** A loop that edits only its own row is always past this. */
    private int lastEdited = -1;

    PendingMoves() {}

    public boolean isTouched(int row) {
        return (row <= lastEdited && edited.get(row)) || (!gone.isEmpty() && gone.get(row));
    }

    /** The first touched row of a range, or its end. */
    public int nextTouched(int from, int to) {
        int nextEdited = from <= lastEdited ? edited.next(from) : -1;
        int nextGone = gone.next(from);
        return Math.min(nextEdited < 0 ? to : Math.min(nextEdited, to), nextGone < 0 ? to : nextGone);
    }

    /** Whether no row after this one has been edited, and so many are gone. It is quicker than {@link #nextTouched}. */
    public boolean isUneditedAfter(int row, int goneCount) {
        return lastEdited <= row && gone.count() == goneCount;
    }

    /** It rises whenever a row is touched for the first time. */
    public int touchCount() {
        return edited.count() + gone.count();
    }

    /** Of 64 rows, at least those that have a destination. */
    public long maybeMoving(int word) {
        return someMove ? edited.word(word) : 0;
    }

    /** A table's id, or {@link #STAYS}. */
    public int destination(int row) {
        return row < destinations.length ? destinations[row] : STAYS;
    }

    /** The same by row, as far as any row has one. */
    public int[] destinations() {
        return destinations;
    }

    public void send(int row, int destination) {
        someMove = true;
        reserve(row + 1);
        sendReserved(row, destination);
    }

    void noteBitEdit(int row) {
        edited.set(row);
        lastEdited = Math.max(lastEdited, row);
        someStay = true;
    }

    void reserve(int rows) {
        if (rows > destinations.length) {
            destinations = Arrays.copyOf(destinations, Capacity.atLeast(rows));
            edited.reserve(destinations.length);
        }
    }

    void sendReserved(int row, int destination) {
        edited.setReserved(row, true);
        destinations[row] = destination;
        // With Math.max, each edit would wait for the one before it.
        if (row > lastEdited) {
            lastEdited = row;
        }
    }

    /**
     * Sends all rows of an unedited table, which must be flushed before anything else looks at it. What they gain is
     * staged once, for row 0.
     */
    public void sendAll(int destination) {
        commonDestination = destination;
    }

    public int commonDestination() {
        return commonDestination;
    }

    /** Whether so many rows are all alive and all have the same destination. */
    public boolean sendsAllAlike(int rows) {
        return edited.count() == rows
                && gone.isEmpty()
                && rows <= destinations.length
                && destinations[0] != STAYS
                && Arrays.equals(destinations, 0, rows - 1, destinations, 1, rows);
    }

    /** Whether 64 rows are all alive and all go to other tables than their own. */
    public boolean sendsFullWord(int word) {
        return !someStay && edited.word(word) == -1 && gone.word(word) == 0;
    }

    public void reset() {
        commonDestination = STAYS;
        someStay = false;
        someMove = false;
        clearDestinations();
        lastEdited = -1;
        edited.clearAll();
        gone.clearAll();
    }

    private void clearDestinations() {
        if (edited.count() > lastEdited / DENSE) {
            Arrays.fill(destinations, 0, Math.min(destinations.length, lastEdited + 1), STAYS);
            return;
        }
        for (int word = edited.nextWord(0);
                word >= 0 && word << 6 < destinations.length;
                word = edited.nextWord(word + 1)) {
            Arrays.fill(destinations, word << 6, Math.min(destinations.length, (word + 1) << 6), STAYS);
        }
    }

    void trim() {
        destinations = new int[0];
        edited.trim();
        gone.trim();
    }
}
