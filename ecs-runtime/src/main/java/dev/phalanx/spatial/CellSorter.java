package dev.phalanx.spatial;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * Orders points stably by the row and then the column of their cell.
 *
 * <p>One counting sort does it for the <i>core</i>, a box of few enough cells that holds all or most of the points. The
 * <i>strays</i> outside it are put in order first, by a radix sort. They then go through the counting sort too, into a
 * bucket at each end of a row and one above and below the core.
 */
final class CellSorter {
    /** The core may have this many cells for each point. */
    private static final int SPARSEST = 16;

    private static final int LARGEST_CORE = 1 << 28;
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    // By unsorted point. The caller fills them.
    int[] columns = {};
    int[] rows = {};

    private final Span across = new Span();
    private final Span down = new Span();
    private int[] counts = new int[DIGITS];
    private int[] buckets = {};
    private int[] order = {};
    private int[] strays = {};

    void reserve(int count) {
        columns = atLeast(columns, count);
        rows = atLeast(rows, count);
        buckets = atLeast(buckets, count);
        order = atLeast(order, count);
    }

    /** The numbers of at least one point, in order. The array is reused. */
    int[] sort(int count) {
        across.cover(columns, count);
        down.cover(rows, count);
        if (!fitsCore(count)) {
            across.dropOutermost(columns, count);
            down.dropOutermost(rows, count);
        }
        if (!fitsCore(count)) {
            across.last = across.first;
            down.last = down.first;
        }
        int bucketCount = (across.length() + 2) * down.length() + 2;
        counts = atLeast(counts, bucketCount);
        int strayCount = assignBuckets(count);
        orderStraysBy(columns, strayCount);
        orderStraysBy(rows, strayCount);
        Arrays.fill(counts, 0, bucketCount, 0);
        for (int i = 0; i < count; i++) {
            counts[buckets[i] < 0 ? ~buckets[i] : buckets[i]]++;
        }
        turnIntoStarts(bucketCount);
        for (int i = 0; i < count; i++) {
            if (buckets[i] >= 0) {
                order[counts[buckets[i]]++] = i;
            }
        }
        for (int i = 0; i < strayCount; i++) {
            order[counts[~buckets[strays[i]]]++] = strays[i];
        }
        return order;
    }

    static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : new int[length + length / 2];
    }

    private boolean fitsCore(int count) {
        return (across.length() + 2L) * down.length() <= Math.min((long) SPARSEST * count + 1024, LARGEST_CORE);
    }

    /** A stray's bucket is noted as its complement. Returns how many strays there are. */
    private int assignBuckets(int count) {
        int width = across.length();
        int height = down.length();
        int strayCount = 0;
        for (int i = 0; i < count; i++) {
            int column = columns[i] - across.first;
            int row = rows[i] - down.first;
            int rowStart = 1 + row * (width + 2);
            if (column >= 0 && column < width && row >= 0 && row < height) {
                buckets[i] = rowStart + 1 + column;
            } else {
                int beside = column < 0 ? rowStart : rowStart + 1 + width;
                buckets[i] = ~(row < 0 ? 0 : row < height ? beside : 1 + height * (width + 2));
                strays = IntArrays.grow(strays, count, strayCount);
                strays[strayCount++] = i;
            }
        }
        return strayCount;
    }

    private void orderStraysBy(int[] keys, int count) {
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            min = Math.min(min, keys[strays[i]]);
            max = Math.max(max, keys[strays[i]]);
        }
        for (int shift = 0; count > 1 && shift < Integer.SIZE && (max - min) >>> shift != 0; shift += DIGIT_BITS) {
            Arrays.fill(counts, 0, DIGITS, 0);
            for (int i = 0; i < count; i++) {
                counts[((keys[strays[i]] - min) >>> shift) & (DIGITS - 1)]++;
            }
            turnIntoStarts(DIGITS);
            for (int i = 0; i < count; i++) {
                order[counts[((keys[strays[i]] - min) >>> shift) & (DIGITS - 1)]++] = strays[i];
            }
            System.arraycopy(order, 0, strays, 0, count);
        }
    }

    private void turnIntoStarts(int length) {
        for (int i = 0, start = 0; i < length; i++) {
            int count = counts[i];
            counts[i] = start;
            start += count;
        }
    }

    /** The core's columns or rows. */
    private static final class Span {
        private static final int SAMPLES = 64;
        private static final int DROPPED = 4;

        int first;
        int last;
        private final int[] sample = new int[SAMPLES];

        int length() {
            return last - first + 1;
        }

        void cover(int[] cells, int count) {
            int min = Integer.MAX_VALUE;
            int max = Integer.MIN_VALUE;
            for (int i = 0; i < count; i++) {
                min = Math.min(min, cells[i]);
                max = Math.max(max, cells[i]);
            }
            first = min;
            last = max;
        }

        /** Narrows it to the bulk of a sample, with a margin for the points that the sample has missed. */
        void dropOutermost(int[] cells, int count) {
            for (int i = 0; i < SAMPLES; i++) {
                sample[i] = cells[(int) ((long) i * count / SAMPLES)];
            }
            IntArrays.quickSort(sample);
            long low = sample[DROPPED];
            long high = sample[SAMPLES - 1 - DROPPED];
            first = (int) Math.max(first, low - (high - low) / 3);
            last = (int) Math.min(last, high + (high - low) / 3);
        }
    }
}
