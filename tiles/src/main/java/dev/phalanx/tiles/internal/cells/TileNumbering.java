package dev.phalanx.tiles.internal.cells;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * How a map numbers its tiles. Tiled moves whole tilesets when one grows or is removed, and the tiles within a sheet
 * when that gets wider or narrower.
 *
 * @param ranges one for each tileset, ascending
 */
public record TileNumbering(List<Range> ranges) {
    static final TileNumbering NONE = new TileNumbering(List.of());

    private static final int GONE = -1;

    /**
     * The numbers of one tileset. Saves hold these.
     *
     * @param name its own name, which another tileset may have too
     * @param image the path of its first tile's image
     * @param first the number of its tile 0
     * @param columns those of its sheet, or 0 for a collection
     */
    public record Range(String name, String image, int first, int columns) {
        /** As one that is made in code is, which thus has nothing left to be known by if its image is renamed. */
        private boolean isNamedAfterImage() {
            return name.equals(image);
        }
    }

    /** The index of the tileset that a cell belongs to, given where each begins, or -1. */
    public static int indexIn(List<Integer> firsts, int cell) {
        int found = Collections.binarySearch(firsts, cell & CellBits.NUMBER);
        return found >= 0 ? found : -found - 2;
    }

    public List<Integer> firsts() {
        return ranges.stream().map(Range::first).toList();
    }

    /**
     * Turns cells of this numbering into those of another. A tile keeps its column and row in its sheet, as in Tiled.
     * A cell whose tile has gone becomes empty.
     */
    IntUnaryOperator conversionTo(TileNumbering other, IntPredicate otherHasTile) {
        int[] successors = successorsIn(other);
        List<Integer> firsts = firsts();
        return cell -> {
            int index = indexIn(firsts, cell);
            if (index < 0 || successors[index] == GONE) {
                return 0;
            }
            int number = other.numberOf(successors[index], ranges.get(index), cell & CellBits.NUMBER);
            return otherHasTile.test(number) ? (cell & ~CellBits.NUMBER) | number : 0;
        };
    }

    /** The number in one of these ranges for that of an earlier range, or 0 if it has no room there. */
    private int numberOf(int index, Range earlier, int earlierNumber) {
        Range range = ranges.get(index);
        long id = (long) earlierNumber - earlier.first;
        if (earlier.columns > 0 && range.columns > 0) {
            if (id % earlier.columns >= range.columns) {
                return 0;
            }
            id = id / earlier.columns * range.columns + id % earlier.columns;
        }
        int end = index + 1 < ranges.size() ? ranges.get(index + 1).first : CellBits.NUMBER;
        return range.first + id < end ? (int) (range.first + id) : 0;
    }

    /** For each tileset, its index in the other numbering. The surest signs are tried first. */
    private int[] successorsIn(TileNumbering other) {
        int[] successors = new int[ranges.size()];
        Arrays.fill(successors, GONE);
        boolean[] taken = new boolean[other.ranges.size()];
        List<BiPredicate<Range, Range>> signs = List.of(
                (old, present) -> old.name.equals(present.name) && old.image.equals(present.image),
                (old, present) -> old.name.equals(present.name),
                (old, present) -> old.image.equals(present.image),
                (old, present) -> old.isNamedAfterImage() && present.isNamedAfterImage());
        for (BiPredicate<Range, Range> sign : signs) {
            for (int i = 0; i < successors.length; i++) {
                for (int j = 0; j < taken.length && successors[i] == GONE; j++) {
                    if (!taken[j] && sign.test(ranges.get(i), other.ranges.get(j))) {
                        successors[i] = j;
                        taken[j] = true;
                    }
                }
            }
        }
        return successors;
    }
}
