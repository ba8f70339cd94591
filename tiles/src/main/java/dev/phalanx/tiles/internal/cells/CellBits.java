package dev.phalanx.tiles.internal.cells;

/** A cell as Tiled stores it: the number of a tile, and above it four bits that flip and turn its picture. */
public final class CellBits {
    public static final int FLIP_X = 1 << 31;
    public static final int FLIP_Y = 1 << 30;

    /** Swaps the axes before the flips. In a hexagonal map it turns the tile by 60 degrees after them instead. */
    public static final int DIAGONAL = 1 << 29;

    /** It counts only in a hexagonal map. */
    public static final int TURN_120 = 1 << 28;

    public static final int NUMBER = TURN_120 - 1;

    private CellBits() {}

    /** An empty cell has no flips. */
    public static int normal(int cell) {
        return (cell & NUMBER) == 0 ? 0 : cell;
    }
}
