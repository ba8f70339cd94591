package dev.phalanx.bench.sparse;

import dev.phalanx.bench.common.Shuffle;
import java.util.Arrays;

/** One contestant's world, in which a few chosen entities are to be found. */
interface Search {
    /** Returns the sum of the x of the entities found. */
    double pass();

    /** The numbers of a hundred entities, scattered at random. */
    static int[] choose(int entities) {
        return Arrays.copyOf(Shuffle.indexes(entities), Math.min(100, entities));
    }
}
