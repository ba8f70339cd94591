package dev.phalanx.render.pipeline.pose;

import java.util.Arrays;

/** A bit for each row of a block, counted from its first. */
public final class RowBits {
    private final long[] words = new long[PoseWindow.WINDOW / Long.SIZE];

    public void clear() {
        Arrays.fill(words, 0);
    }

    public boolean get(int row) {
        return (words[row >>> 6] >>> row & 1) != 0;
    }

    public void set(int row) {
        words[row >>> 6] |= 1L << row;
    }

    public void set(int from, int to) {
        for (int word = from >>> 6; word << 6 < to; word++) {
            words[word] |= (word == from >>> 6 ? -1L << from : -1L) & (word == (to - 1) >>> 6 ? -1L >>> -to : -1L);
        }
    }

    public void copy(RowBits other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
    }

    public boolean isSameAs(RowBits other) {
        return Arrays.equals(words, other.words);
    }
}
