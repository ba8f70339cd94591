package dev.phalanx.tiles;

import dev.phalanx.tiles.internal.cells.CellBits;

/**
 * Reads and changes the flips in the value of a cell. As in Tiled, that value is the number of a tile, or 0 for none,
 * with the flips in its four highest bits.
 */
public final class TileFlips {
    private TileFlips() {}

    /** The number of the tile alone, for comparing it with another. */
    public static int without(int cell) {
        return cell & CellBits.NUMBER;
    }

    /** The value with its left and right swapped. On a hexagonal map that comes before its turn. */
    public static int flipX(int cell) {
        return CellBits.normal(cell ^ CellBits.FLIP_X);
    }

    /** The value with its top and bottom swapped. On a hexagonal map that comes before its turn. */
    public static int flipY(int cell) {
        return CellBits.normal(cell ^ CellBits.FLIP_Y);
    }

    /** The value turned clockwise by a quarter, for a map that is not hexagonal. */
    public static int turn90(int cell) {
        int flips = (isFlippedY(cell) ? 0 : CellBits.FLIP_X) | (isFlippedX(cell) ? CellBits.FLIP_Y : 0);
        return CellBits.normal(without(cell) | flips | (~cell & CellBits.DIAGONAL));
    }

    /** The value turned clockwise by a sixth, for a hexagonal map. */
    public static int turn60(int cell) {
        int sixths = (isTransposed(cell) ? 2 : 1) + ((cell & CellBits.TURN_120) != 0 ? 2 : 0);
        // Half a turn is the same as both flips.
        int flipped = sixths < 3 ? cell : flipX(flipY(cell));
        int turn = sixths % 3 == 1 ? CellBits.DIAGONAL : sixths % 3 == 2 ? CellBits.TURN_120 : 0;
        return CellBits.normal((flipped & ~(CellBits.DIAGONAL | CellBits.TURN_120)) | turn);
    }

    /** Whether left and right are swapped. */
    public static boolean isFlippedX(int cell) {
        return (cell & CellBits.FLIP_X) != 0;
    }

    /** Whether top and bottom are swapped. */
    public static boolean isFlippedY(int cell) {
        return (cell & CellBits.FLIP_Y) != 0;
    }

    /** Whether x and y are swapped before the flips. On a hexagonal map it means a turn by 60 degrees. */
    public static boolean isTransposed(int cell) {
        return (cell & CellBits.DIAGONAL) != 0;
    }
}
