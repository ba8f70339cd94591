package dev.phalanx.render.pipeline.place;

import java.util.Arrays;

/** A bit for each row of a {@link SpriteBlock}, counted from its first. */
final class RowBits {
    private final long[] words = new long[SpriteBlock.ROWS / Long.SIZE];

    void clear() {
        Arrays.fill(words, 0);
    }

    boolean get(int row) {
        return (words[row >>> 6] >>> row & 1) != 0;
    }

    void set(int row) {
        words[row >>> 6] |= 1L << row;
    }

    void set(int from, int to) {
        for (int word = from >>> 6; word << 6 < to; word++) {
            words[word] |= (word == from >>> 6 ? -1L << from : -1L) & (word == (to - 1) >>> 6 ? -1L >>> -to : -1L);
        }
    }

    void copy(RowBits other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
    }

    boolean isSameAs(RowBits other) {
        return Arrays.equals(words, other.words);
    }
}
