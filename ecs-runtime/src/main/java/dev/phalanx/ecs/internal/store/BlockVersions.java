package dev.phalanx.ecs.internal.store;

import java.util.Arrays;

/**
 * For each followed component of a table, a version of each block of rows. A change only erases the version, and the
 * next reader gives the block a new one. Rows that are appended are noticed by the reader too, so spawns cost nothing.
 */
public final class BlockVersions {
    public static final int BLOCK_BITS = 10;
    public static final long NONE = 0;

    private static final long[] NO_BLOCKS = {};

    /** By the component's mark number. */
    private long[][] versions = {};

    private int knownRows;
    private long knownTimeline;
    /** Whether someone holds the columns, and so may write them unnoticed. */
    private boolean lent;

    BlockVersions() {}

    /** The version of a row's block, or {@link #NONE}, in a table that now has so many rows. */
    public long find(int markNumber, int row, int rows, long timeline) {
        if (rows != knownRows || timeline != knownTimeline) {
            eraseFrom(timeline == knownTimeline ? Math.min(rows, knownRows) : 0);
            knownRows = rows;
            knownTimeline = timeline;
        }
        int block = row >>> BLOCK_BITS;
        return markNumber < versions.length && block < versions[markNumber].length ? versions[markNumber][block] : NONE;
    }

    /** Comes after {@link #find}. */
    public void put(int markNumber, int row, long version) {
        if (markNumber >= versions.length) {
            int known = versions.length;
            versions = Arrays.copyOf(versions, markNumber + 1);
            Arrays.fill(versions, known, versions.length, NO_BLOCKS);
        }
        if (row >>> BLOCK_BITS >= versions[markNumber].length) {
            versions[markNumber] = Arrays.copyOf(versions[markNumber], 2 * (knownRows >>> BLOCK_BITS) + 1);
        }
        versions[markNumber][row >>> BLOCK_BITS] = lent ? NONE : version;
    }

    public void written(int markNumber, int row) {
        if (markNumber < versions.length && row >>> BLOCK_BITS < versions[markNumber].length) {
            versions[markNumber][row >>> BLOCK_BITS] = NONE;
        }
    }

    /** Notes that other entities have come to the first {@code count} of these rows. */
    public void replaced(int[] rows, int count) {
        for (int markNumber = 0; markNumber < versions.length; markNumber++) {
            for (int i = 0; i < count && versions[markNumber].length > 0; i++) {
                written(markNumber, rows[i]);
            }
        }
    }

    /** No version holds until the table next loses rows, which is an edit and so ends the loan. */
    public void lend() {
        lent = true;
        eraseFrom(0);
    }

    /** Erases the versions of this row's block and of all later ones. */
    public void eraseFrom(int row) {
        for (long[] blocks : versions) {
            Arrays.fill(blocks, Math.min(row >>> BLOCK_BITS, blocks.length), blocks.length, NONE);
        }
    }

    void truncated(int rows) {
        lent = false;
        eraseFrom(rows);
    }
}
