package dev.phalanx.ecs.internal.index;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A growing set of small numbers. A second level marks the words in use, so a sparse walk skips 4,096 at a time. */
public final class BitColumn {
    /** With more in each word that is in use, a loop is as quick to take them from the words. */
    private static final int MOST_LISTED_IN_A_WORD = 8;

    /** Fewer do not repay another form of each loop. */
    private static final int LEAST_LISTED_WORDS = 4;

    private static final int[] NO_LIST = {};

    private long[] words = new long[0];
    private long[] summary = new long[0];
    private int count;

    /** The members, if they are {@link #scattered}. Both hold only while {@link #listed}. */
    private int[] list = NO_LIST;

    private boolean scattered;
    private boolean listed;

    public int count() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    /** The live words. Those past the array's end are zero. */
    public long[] words() {
        return words;
    }

    public boolean get(int bit) {
        return (word(bit >>> 6) >>> bit & 1) != 0;
    }

    public void set(int bit) {
        reserve(bit + 1);
        setReserved(bit, true);
    }

    /** Sets a bit that is known to be clear, unless it is the first of its word. */
    public boolean tryAdd(int bit) {
        int index = bit >>> 6;
        long[] all = words;
        if (index >= all.length || all[index] == 0) {
            return false;
        }
        all[index] |= 1L << bit;
        listed = false;
        count++;
        return true;
    }

    public void reserve(int bits) {
        if (bits > (long) words.length << 6) {
            grow((bits - 1) >>> 6);
        }
    }

    /**
     * Sets or clears a bit for which there is room, and tells whether that changed it. One method does both, since
     * HotSpot would not inline the one that a shared caller had yet to use when it was profiled.
     */
    public boolean setReserved(int bit, boolean value) {
        int index = bit >>> 6;
        long word = words[index];
        long next = value ? word | 1L << bit : word & ~(1L << bit);
        words[index] = next;
        listed = false;
        int change = Long.bitCount(next ^ word);
        count += value ? change : -change;
        if ((value ? word : next) == 0) {
            summary[index >>> 6] ^= (long) change << index;
        }
        return change != 0;
    }

    public void addAll(BitColumn other) {
        for (int index = other.nextWord(0); index >= 0; index = other.nextWord(index + 1)) {
            addWord(index, other.words[index]);
        }
    }

    public void copyFrom(BitColumn other) {
        clearAll();
        addAll(other);
    }

    public BitSet toBitSet() {
        return BitSet.valueOf(words);
    }

    public static BitColumn of(BitSet bits) {
        BitColumn column = new BitColumn();
        long[] words = bits.toLongArray();
        for (int index = words.length - 1; index >= 0; index--) {
            column.addWord(index, words[index]);
        }
        return column;
    }

    public void clear(int bit) {
        clearInWord(bit >>> 6, 1L << bit);
    }

    public void set(int bit, boolean value) {
        if (value) {
            set(bit);
        } else {
            clear(bit);
        }
    }

    public void setRange(int from, int to) {
        if (from >= to) {
            return;
        }
        for (int index = from >>> 6; index <= (to - 1) >>> 6; index++) {
            addWord(index, rangeIn(index, from, to));
        }
    }

    /** Clears every bit from this one up. */
    public void clearFrom(int bit) {
        for (int index = nextWord(bit >>> 6); index >= 0; index = nextWord(index + 1)) {
            clearInWord(index, rangeIn(index, bit, Integer.MAX_VALUE));
        }
    }

    public boolean anyIn(int from, int to) {
        for (int index = from >>> 6; index << 6 < to; index++) {
            if ((word(index) & rangeIn(index, from, to)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** The first word from this index up that has a bit set, or -1. */
    public int nextWord(int from) {
        int group = from >>> 6;
        if (count == 0 || group >= summary.length) {
            return -1;
        }
        long used = summary[group] & (-1L << from);
        while (used == 0) {
            if (++group == summary.length) {
                return -1;
            }
            used = summary[group];
        }
        return group << 6 | Long.numberOfTrailingZeros(used);
    }

    /** The first set bit from this one up, or -1. */
    public int next(int from) {
        long rest = word(from >>> 6) >>> from;
        if (rest != 0) {
            return from + Long.numberOfTrailingZeros(rest);
        }
        int index = nextWord((from >>> 6) + 1);
        return index < 0 ? -1 : index << 6 | Long.numberOfTrailingZeros(words[index]);
    }

    /** The first index in a range of a rising list whose number is set here, or -1. A sparse column leaps ahead. */
    public int nextListed(int[] list, int from, int to) {
        boolean sparse = count < (to - from) >>> 4;
        for (int i = from; i < to; i++) {
            if (get(list[i])) {
                return i;
            }
            if (sparse) {
                int bit = next(list[i]);
                if (bit < 0) {
                    return -1;
                }
                int found = Arrays.binarySearch(list, i, to, bit);
                i = (found < 0 ? -found - 1 : found) - 1;
            }
        }
        return -1;
    }

    public void addTo(long[] target, int length) {
        long[] own = words;
        for (int i = 0, end = Math.min(length, own.length); i < end; i++) {
            target[i] |= own[i];
        }
    }

    /**
     * The members in rising order at the start of an array, or null unless they are scattered. The list is kept
     * until they change. Threads may ask at once.
     */
    public int @Nullable [] findList() {
        if (!listed) {
            renewList();
        }
        VarHandle.acquireFence();
        return scattered ? list : null;
    }

    private synchronized void renewList() {
        if (listed) {
            return;
        }
        int used = 0;
        for (long group : summary) {
            used += Long.bitCount(group);
        }
        scattered = used >= LEAST_LISTED_WORDS && count <= MOST_LISTED_IN_A_WORD * used;
        if (scattered) {
            list = list.length < count ? new int[2 * count] : list;
            fillList();
        }
        VarHandle.releaseFence();
        listed = true;
    }

    private void fillList() {
        for (int group = 0, size = 0; size < count; group++) {
            for (long used = summary[group]; used != 0; used &= used - 1) {
                int index = group << 6 | Long.numberOfTrailingZeros(used);
                for (long word = words[index]; word != 0; word &= word - 1) {
                    list[size++] = index << 6 | Long.numberOfTrailingZeros(word);
                }
            }
        }
    }

    public void clearAll() {
        listed = false;
        long[] all = words;
        for (int group = 0, left = count; left > 0; group++) {
            for (long used = summary[group]; used != 0; used &= used - 1) {
                int index = group << 6 | Long.numberOfTrailingZeros(used);
                left -= Long.bitCount(all[index]);
                all[index] = 0;
            }
            summary[group] = 0;
        }
        count = 0;
    }

    public boolean containsAll(BitColumn other) {
        for (int index = other.nextWord(0); index >= 0; index = other.nextWord(index + 1)) {
            if ((other.words[index] & ~word(index)) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Adds each number of another column plus an offset. */
    public void addShifted(BitColumn other, int offset) {
        for (int index = other.nextWord(0); index >= 0; index = other.nextWord(index + 1)) {
            long word = other.words[index];
            addWord(index + (offset >>> 6), word << offset);
            addWord(index + (offset >>> 6) + 1, word >>> 1 >>> ~offset);
        }
    }

    public void trim() {
        listed = false;
        list = NO_LIST;
        int length = words.length;
        while (length > 0 && words[length - 1] == 0) {
            length--;
        }
        words = Arrays.copyOf(words, length);
        summary = Arrays.copyOf(summary, (length + 63) >>> 6);
    }

    /** The bits of one word that lie in a range which overlaps that word. */
    public static long rangeIn(int word, int from, int to) {
        long low = from > word << 6 ? -1L << from : -1L;
        return to - (word << 6) < 64 ? low & ~(-1L << to) : low;
    }

    public void setInWord(int index, long bits, boolean value) {
        if (value) {
            addWord(index, bits);
        } else {
            clearInWord(index, bits);
        }
    }

    public void addWord(int index, long bits) {
        if (bits == 0) {
            return;
        }
        if (index >= words.length) {
            grow(index);
        }
        count += Long.bitCount(bits & ~words[index]);
        words[index] |= bits;
        listed = false;
        summary[index >>> 6] |= 1L << index;
    }

    public void clearInWord(int index, long bits) {
        long word = word(index);
        if ((word & bits) != 0) {
            count -= Long.bitCount(word & bits);
            words[index] = word & ~bits;
            listed = false;
            if (words[index] == 0) {
                summary[index >>> 6] &= ~(1L << index);
            }
        }
    }

    private void grow(int index) {
        words = Arrays.copyOf(words, Math.max(index + 1, words.length * 2));
        summary = Arrays.copyOf(summary, (words.length + 63) >>> 6);
    }
}
