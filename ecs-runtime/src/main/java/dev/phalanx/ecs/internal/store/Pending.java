package dev.phalanx.ecs.internal.store;

import java.util.Arrays;

/** What has happened to a table's rows since the last flush. */
public final class Pending {
    /** The destination of a row whose components are as they were. */
    public static final int STAYS = 0;
    /** The destination of a destroyed entity's row. */
    public static final int GONE = -1;

    /** Rows with a destination, and rows whose bits changed inside a loop. */
    public final BitColumn edited = new BitColumn();

    private int[] destinations = new int[0];
    private int[] firstStaged = new int[0];
    private int gone;

    Pending() {}

    public int gone() {
        return gone;
    }

    /** A table's id, {@link #STAYS} or {@link #GONE}. */
    public int destination(int row) {
        return row < destinations.length ? destinations[row] : STAYS;
    }

    public void send(int row, int destination) {
        if (row >= destinations.length) {
            destinations = Arrays.copyOf(destinations, Capacity.atLeast(row + 1));
        }
        destinations[row] = destination;
        edited.set(row);
        if (destination == GONE) {
            gone++;
        }
    }

    public void reset() {
        for (int word = edited.nextWord(0); word >= 0; word = edited.nextWord(word + 1)) {
            forget(destinations, word);
            forget(firstStaged, word);
        }
        edited.clearFrom(0);
        gone = 0;
    }

    int firstStaged(int row) {
        return row < firstStaged.length ? firstStaged[row] : 0;
    }

    void setFirstStaged(int row, int entry) {
        if (row >= firstStaged.length) {
            firstStaged = Arrays.copyOf(firstStaged, Capacity.atLeast(row + 1));
        }
        firstStaged[row] = entry;
    }

    private static void forget(int[] byRow, int word) {
        if (word << 6 < byRow.length) {
            Arrays.fill(byRow, word << 6, Math.min(byRow.length, (word + 1) << 6), 0);
        }
    }
}
