package dev.phalanx.render.pipeline.frame;

import dev.phalanx.ecs.Entity;
import dev.phalanx.render.view.SortOrder;
import java.util.Arrays;

/**
 * Sorts a layer's quads, exactly as a comparator on y, x, slot and quad number would.
 *
 * <p>Two radix passes order them by the high bits of the queue's keys, after which only quads that share those can be
 * out of order. Such runs are sorted by the whole key, which is at hand, its ties by the exact y, theirs by x, and
 * theirs by slot. Moving views make few runs; a tile grid is all runs, but it is usually in order already.
 */
final class DepthSorter {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;

    // Where the two digits start in an entry.
    private static final int HIGH_DIGIT = Long.SIZE - DIGIT_BITS;
    private static final int LOW_DIGIT = HIGH_DIGIT - DIGIT_BITS;

    private static final int INSERTION_LIMIT = 48;
    private static final int BY_KEY = 0;
    private static final int BY_Y = 1;
    private static final int BY_X = 2;
    private static final int BY_SLOT = 3;

    private final QuadBuffer quads;
    private final int[] lowStarts = new int[DIGITS];
    private final int[] highStarts = new int[DIGITS];
    private final int[] byteStarts = new int[256];
    /** A key in the high half and a quad's number in the low half. */
    private long[] entries = new long[0];

    private long[] spare = new long[0];
    private float signX;
    private float signY;

    DepthSorter(QuadBuffer quads) {
        this.quads = quads;
    }

    /** Writes the layer's quads to {@code order}, back to front. */
    void sort(LayerQueue queue, int[] order, int offset) {
        int count = queue.count;
        long[] sorted = queue.entries;
        if ((queue.order != SortOrder.UNSORTED || queue.hasExtremes) && count > 1) {
            entries = sorted;
            spare = count > spare.length ? new long[sorted.length] : spare;
            signX = queue.signX;
            signY = queue.signY;
            if (queue.order == SortOrder.UNSORTED) {
                sortExtremes(count);
            } else if (!isInOrder(0, count)) {
                sortByCoarseKeys(count);
                refineRuns(0, count, BY_KEY);
            }
        }
        if (queue.unsorted > 0) {
            writeWithRuns(sorted, count, order, offset);
            return;
        }
        for (int i = 0; i < count; i++) {
            order[offset + i] = (int) sorted[i];
        }
    }

    /** Puts the rest of each emitter's run after its first quad. */
    private void writeWithRuns(long[] sorted, int count, int[] order, int offset) {
        int at = offset;
        for (int i = 0; i < count; i++) {
            int first = (int) sorted[i];
            int length = quads.restOfRuns.nextClearBit(first + 1) - first;
            for (int quad = 0; quad < length; quad++) {
                order[at + quad] = first + quad;
            }
            at += length;
        }
    }

    /** Moves what is to be behind or in front of all else there, and keeps the order otherwise. */
    private void sortExtremes(int count) {
        for (int i = 0; i < count; i++) {
            int quad = (int) entries[i];
            float y = quads.sortY[quad] * signY;
            entries[i] = (y == -Float.MAX_VALUE ? 0L : y == Float.MAX_VALUE ? 2L : 1L) << LOW_DIGIT | quad;
        }
        sortByCoarseKeys(count);
    }

    private void sortByCoarseKeys(int count) {
        int inOrder = 1;
        while (inOrder < count && entries[inOrder - 1] < entries[inOrder]) {
            inOrder++;
        }
        if (inOrder == count) {
            return;
        }
        if (count <= INSERTION_LIMIT) {
            insertionSort(0, count);
            return;
        }
        countDigits(count);
        scatterByLowDigit(entries, spare, count, lowStarts);
        scatterByHighDigit(spare, entries, count, highStarts);
    }

    // With its shift as an argument, such a loop has half as many instructions again.
    private static void scatterByLowDigit(long[] in, long[] out, int count, int[] starts) {
        for (int i = 0; i < count; i++) {
            long entry = in[i];
            out[starts[lowDigit(entry)]++] = entry;
        }
    }

    private static void scatterByHighDigit(long[] in, long[] out, int count, int[] starts) {
        for (int i = 0; i < count; i++) {
            long entry = in[i];
            out[starts[highDigit(entry)]++] = entry;
        }
    }

    private static int lowDigit(long entry) {
        return (int) (entry >>> LOW_DIGIT) & (DIGITS - 1);
    }

    private static int highDigit(long entry) {
        return (int) (entry >> HIGH_DIGIT) + DIGITS / 2;
    }

    private void countDigits(int count) {
        int[] low = lowStarts;
        int[] high = highStarts;
        Arrays.fill(low, 0);
        Arrays.fill(high, 0);
        for (int i = 0; i < count; i++) {
            low[lowDigit(entries[i])]++;
            high[highDigit(entries[i])]++;
        }
        toStarts(low, 0);
        toStarts(high, 0);
    }

    /** Sorts each run of equal keys by the given criterion and those after it. */
    private void refineRuns(int from, int to, int criterion) {
        long[] sorted = entries;
        int shift = criterion == BY_KEY ? LOW_DIGIT : 32;
        for (int start = nextTie(from, to, shift); start < to; ) {
            int end = start + 2;
            while (end < to && (sorted[end] ^ sorted[start]) >>> shift == 0) {
                end++;
            }
            if (criterion != BY_Y || !isInOrder(start, end)) {
                sortRun(start, end, criterion);
            }
            start = nextTie(end, to, shift);
        }
    }

    /** The first entry whose bits from {@code shift} up are also those of the next, or else {@code to}. */
    private int nextTie(int from, int to, int shift) {
        long[] sorted = entries;
        for (int i = from; i < to - 1; i++) {
            if ((sorted[i] ^ sorted[i + 1]) >>> shift == 0) {
                return i;
            }
        }
        return to;
    }

    /** Whether entries are in order already, as a grid of tiles or the glyphs of a text are. */
    private boolean isInOrder(int from, int to) {
        float lastY = Float.NEGATIVE_INFINITY;
        float lastX = 0;
        for (int i = from; i < to; i++) {
            float y = quads.sortY[(int) entries[i]] * signY;
            float x = quads.sortX[(int) entries[i]] * signX;
            if (y < lastY || (y == lastY && (x < lastX || (x == lastX && slotAt(i) < slotAt(i - 1))))) {
                return false;
            }
            lastY = y;
            lastX = x;
        }
        return true;
    }

    private int slotAt(int index) {
        return Entity.slot(quads.entity((int) entries[index]));
    }

    private void sortRun(int from, int to, int criterion) {
        long[] run = entries;
        boolean ascending = true;
        long previous = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            int quad = (int) run[i];
            if (criterion != BY_KEY) {
                run[i] = (long) exactKey(quad, criterion) << 32 | quad;
            }
            ascending &= run[i] >= previous;
            previous = run[i];
        }
        if (!ascending && to - from <= INSERTION_LIMIT) {
            insertionSort(from, to);
        } else if (!ascending) {
            radixSort(from, to);
        }
        // One entity's views stay in the order of their quads, which is that of their kinds.
        if (criterion != BY_SLOT) {
            refineRuns(from, to, criterion + 1);
        }
    }

    private int exactKey(int quad, int criterion) {
        if (criterion == BY_SLOT) {
            return Entity.slot(quads.entity(quad));
        }
        // Adding zero turns -0 into 0. Flipping a negative float's other bits makes it compare as an int.
        int bits = Float.floatToRawIntBits(
                (criterion == BY_X ? quads.sortX[quad] * signX : quads.sortY[quad] * signY) + 0f);
        return bits ^ (bits >> 31 >>> 1);
    }

    private void insertionSort(int from, int to) {
        long[] run = entries;
        for (int i = from + 1; i < to; i++) {
            long entry = run[i];
            int at = i;
            for (; at > from && run[at - 1] > entry; at--) {
                run[at] = run[at - 1];
            }
            run[at] = entry;
        }
    }

    private void radixSort(int from, int to) {
        flipSigns(from, to);
        for (int shift = 32; shift < 64; shift += 16) {
            sortByByte(entries, spare, from, to, shift);
            sortByByte(spare, entries, from, to, shift + 8);
        }
        flipSigns(from, to);
    }

    private void flipSigns(int from, int to) {
        for (int i = from; i < to; i++) {
            entries[i] ^= Long.MIN_VALUE;
        }
    }

    private void sortByByte(long[] in, long[] out, int from, int to, int shift) {
        Arrays.fill(byteStarts, 0);
        for (int i = from; i < to; i++) {
            byteStarts[(int) (in[i] >>> shift) & 0xFF]++;
        }
        toStarts(byteStarts, from);
        scatter(in, out, from, to, byteStarts, shift, 0xFF);
    }

    private static void toStarts(int[] counts, int first) {
        int start = first;
        for (int digit = 0; digit < counts.length; digit++) {
            int count = counts[digit];
            counts[digit] = start;
            start += count;
        }
    }

    private static void scatter(long[] in, long[] out, int from, int to, int[] starts, int shift, int mask) {
        for (int i = from; i < to; i++) {
            long entry = in[i];
            out[starts[(int) (entry >>> shift) & mask]++] = entry;
        }
    }
}
