package dev.phalanx.render.pipeline.frame;

import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Where to find the entities of some ranges of quads. Many frames never ask for them, and are spared the copy. */
final class DeferredEntities {
    private final List<long[]> sources = new ArrayList<>();

    /** For each source, the start and the end of its quads. */
    private final IntArrayList ranges = new IntArrayList();

    /** By quad, the index of its entity in its source. */
    private char[] indexes = {};

    void add(int first, int count, long[] source, char[] indexesInSource) {
        indexes = CharArrays.grow(indexes, first + count);
        System.arraycopy(indexesInSource, 0, indexes, first, count);
        ranges.add(first);
        ranges.add(first + count);
        sources.add(source);
    }

    /** Writes them all by quad, and forgets them. */
    void moveTo(long[] entities) {
        for (int range = 0; range < sources.size(); range++) {
            long[] source = sources.get(range);
            for (int quad = ranges.getInt(2 * range), end = ranges.getInt(2 * range + 1); quad < end; quad++) {
                entities[quad] = source[indexes[quad]];
            }
        }
        clear();
    }

    boolean isEmpty() {
        return sources.isEmpty();
    }

    void clear() {
        sources.clear();
        ranges.clear();
    }
}
