package dev.phalanx.render.pipeline.pose;

import java.util.Arrays;

/** Questions about a range of a column. Comparing it with itself is far quicker than a loop that finds nothing. */
public final class ColumnRanges {
    private ColumnRanges() {}

    public static boolean areAll(int value, int[] column, int from, int count) {
        return column[from] == value && Arrays.equals(column, from, from + count - 1, column, from + 1, from + count);
    }

    public static boolean areAll(boolean value, boolean[] column, int from, int count) {
        return column[from] == value && Arrays.equals(column, from, from + count - 1, column, from + 1, from + count);
    }

    /** Whether they all have the bits of the first, which equals the value. */
    public static boolean areAll(float value, float[] column, int from, int count) {
        return column[from] == value && Arrays.equals(column, from, from + count - 1, column, from + 1, from + count);
    }

    /** The largest absolute value, or NaN if there is one. */
    public static float largest(float[] column, int from, int count) {
        if (areAll(column[from], column, from, count)) {
            return Math.abs(column[from]);
        }
        // Floats with no sign are in the order of their bits, with NaN last.
        int largest = 0;
        for (int row = from; row < from + count; row++) {
            largest = Math.max(largest, Float.floatToRawIntBits(column[row]) & Integer.MAX_VALUE);
        }
        return Float.intBitsToFloat(largest);
    }
}
