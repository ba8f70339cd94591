package dev.phalanx.spatial;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * Runs of rising keys in one array, which can be searched by key. The dense part of a run has a table with an entry for
 * each possible key, and the rest is bisected.
 */
final class SortedRuns {
    /** A table may have this many entries for each key. */
    private static final int SPARSEST = 16;

    private static final int LARGEST_TABLES = 1 << 28;

    /** Searches reach a little beyond the outermost keys. */
    private static final int MARGIN = 2;

    // What is kept for each run.
    private static final int START = 0;
    private static final int TABLE = 1;
    private static final int TABLE_LENGTH = 2;
    private static final int TABLE_KEY = 3;
    private static final int SIZE = 4;

    /** The caller fills it. */
    int[] keys = {};

    private int[] runs = new int[SIZE];
    private int[] tables = {};
    private int count;
    private int tablesEnd;

    void clear() {
        count = 0;
        tablesEnd = 0;
    }

    int count() {
        return count;
    }

    /** Where a run begins. That of {@link #count()} is where the last one ends. */
    int start(int run) {
        return runs[run * SIZE + START];
    }

    /** The run's first position whose key is at least this one, or else its end. */
    int firstAtLeast(int run, int key) {
        int entry = key - runs[run * SIZE + TABLE_KEY];
        return entry >= 0 && entry < runs[run * SIZE + TABLE_LENGTH]
                ? tables[runs[run * SIZE + TABLE] + entry]
                : bisect(keys, start(run), start(run + 1), key);
    }

    /** Adds the keys from the end of the last run up to a position as one more. */
    void endRun(int to) {
        int at = count++ * SIZE;
        runs = IntArrays.grow(runs, at + 2 * SIZE);
        runs[at + SIZE + START] = to;
        runs[at + TABLE_LENGTH] = 0;
        int from = runs[at + START];
        boolean done = to - from <= 4 || tabulate(at, from, to);
        for (int dropped = 1; !done && dropped <= (to - from) / 4; dropped *= 4) {
            int first = bisect(keys, from, to, keys[from + dropped]);
            done = tabulate(at, first, bisect(keys, first, to, keys[to - 1 - dropped] + 1));
        }
    }

    /** Makes a run's table for a part of it, unless that is too sparse. No key has equals outside the part. */
    private boolean tabulate(int at, int from, int to) {
        long wanted = (long) keys[to - 1] - keys[from] + 1;
        if (wanted > Math.min((long) SPARSEST * (to - from), LARGEST_TABLES - tablesEnd)) {
            return false;
        }
        boolean whole = from == runs[at + START] && to == runs[at + SIZE + START];
        int margin = whole ? MARGIN : 0;
        int first = keys[from] - margin;
        int end = tablesEnd + (int) wanted + 1 + 2 * margin;
        tables = IntArrays.grow(tables, end);
        Arrays.fill(tables, tablesEnd, end, 0);
        for (int i = from, shift = tablesEnd + 1 - first; i < to; i++) {
            tables[keys[i] + shift]++;
        }
        for (int entry = tablesEnd, position = from; entry < end; entry++) {
            position += tables[entry];
            tables[entry] = position;
        }
        runs[at + TABLE] = tablesEnd;
        runs[at + TABLE_LENGTH] = end - tablesEnd;
        runs[at + TABLE_KEY] = first;
        tablesEnd = end;
        return true;
    }

    /** The first position in a range whose key is at least this one. No branch depends on the keys. */
    static int bisect(int[] sorted, int from, int to, int key) {
        int first = from;
        for (int left = to - from; left > 0; left >>>= 1) {
            first += ((sorted[first + ((left - 1) >>> 1)] - key) >> 31) & ((left + 1) >>> 1);
        }
        return first;
    }
}
