package dev.phalanx.ecs.internal.index;

/** How row arrays grow. */
public final class Capacity {
    /** The most rows in a table, and the most entities of each partition. */
    public static final int MAX_ROWS = (1 << PackedPlaces.ROW_BITS) - 68;

    /** No column that has a row is shorter. */
    public static final int LEAST = 12;

    private Capacity() {}

    /**
     * Sizes stay just under a power of two, because G1 rounds a large array up to whole regions. With its header, a
     * column of 2^n - 68 floats is also a whole number of cache lines, so neighbouring columns are aligned alike.
     */
    public static int atLeast(int rows) {
        if (rows <= 124) {
            return rows <= LEAST ? LEAST : rows <= 44 ? 44 : 124;
        }
        return Integer.highestOneBit(rows + 67) * 2 - 68;
    }

    /**
     * A first size, with little to spare: who brings many rows at once often brings them all. A column of floats is an
     * odd number of cache lines, so that neighbouring columns do not compete for the same places in the cache.
     */
    public static int justOver(int rows) {
        return Math.min(atLeast(rows), (rows + 19) / 32 * 32 + LEAST);
    }
}
