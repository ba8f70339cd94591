package dev.phalanx.render.pipeline.place;

import java.util.Arrays;

/**
 * Rows of a {@link SpriteBlock}, counted from its first, in one ascending run for each layer. A loop over a run keeps
 * its layer's box and queue in registers, which takes half as long as looking them up for each row.
 */
final class RowsByLayer {
    final char[] rows;
    int runs;

    /** For each run, its layer's index in the high half and its end in the low half. */
    private int[] ends = new int[4];

    RowsByLayer(int capacity) {
        rows = new char[capacity];
    }

    int count() {
        return start(runs);
    }

    int layer(int run) {
        return ends[run] >>> 16;
    }

    int start(int run) {
        return run == 0 ? 0 : end(run - 1);
    }

    int end(int run) {
        return ends[run] & 0xFFFF;
    }

    /** Makes the rows from the last run up to this index a run, if there are any. */
    void endRun(int layer, int end) {
        if (end > count()) {
            ends = runs < ends.length ? ends : Arrays.copyOf(ends, 2 * runs);
            ends[runs++] = layer << 16 | end;
        }
    }
}
