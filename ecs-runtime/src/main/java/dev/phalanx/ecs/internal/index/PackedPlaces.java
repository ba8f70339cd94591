package dev.phalanx.ecs.internal.index;

/**
 * The layout of an entity's one word in the index, from the top: 19 bits of generation, an "unsettled" bit, 17 bits of
 * table and 27 bits of row.
 *
 * <p>The bit is set while a move is pending and in free slots, so one comparison tells that an id is alive and that its
 * table is the whole truth about it.
 */
public final class PackedPlaces {
    /** The place of a dead entity or an absent component. Its table number is no table's. */
    public static final long NOWHERE = 0;

    public static final int ROW_BITS = 27;
    public static final int TABLE_BITS = 17;
    public static final int LAST_GENERATION = (1 << 19) - 1;
    public static final long UNSETTLED = 1L << (ROW_BITS + TABLE_BITS);
    private static final int GENERATION_SHIFT = ROW_BITS + TABLE_BITS + 1;

    private PackedPlaces() {}

    public static long of(int generation, int table, int row) {
        return (long) generation << GENERATION_SHIFT | (long) table << ROW_BITS | row;
    }

    public static int row(long place) {
        return (int) place & ((1 << ROW_BITS) - 1);
    }

    public static int table(long place) {
        return (int) (place >>> ROW_BITS) & ((1 << TABLE_BITS) - 1);
    }

    public static int generation(long place) {
        return (int) (place >>> GENERATION_SHIFT);
    }

    /** The table's id if the place is settled and this entity's. Otherwise it is 0, or too large for an id. */
    public static long key(long place, long entity) {
        return place >>> ROW_BITS ^ entity >>> 32 << (GENERATION_SHIFT - ROW_BITS);
    }

    /** Whether a {@link #key} is a table's id, so that its entity is alive and has no move pending. */
    public static boolean namesTable(long key) {
        return key < 1 << TABLE_BITS && key != 0;
    }

    /** The word at an index, or nowhere for an index outside the array. */
    public static long wordAt(long[] words, int index) {
        return index >= 0 && index < words.length ? words[index] : NOWHERE;
    }

    /** Whether a word of the index is the place of this entity, which is then alive. */
    public static boolean isOf(long word, long entity) {
        return generation(word) == Ids.generation(entity) && table(word) != 0;
    }

    public static boolean isSettled(long place, long entity) {
        return place >>> (GENERATION_SHIFT - 1) == entity >>> 32 << 1;
    }
}
