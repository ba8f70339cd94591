package dev.phalanx.tiles;

import dev.phalanx.tiles.internal.cells.CellTree;
import dev.phalanx.tiles.internal.cells.ChangeSet;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one tile layer at one moment, with the game's changes. It never changes, so any thread may read it, and
 * later edits do not show in it. Two are equal if neither a change nor a reload lies between them, which tells whether
 * something that was derived from the cells is out of date.
 */
public final class LayerCells {
    private final MapGrid grid;
    private final CellTree original;
    private final CellTree changed;

    /** The smallest and largest column and row, once they have been asked for. */
    private volatile int @Nullable [] box;

    LayerCells(MapGrid grid, CellTree original, CellTree changed) {
        this.grid = grid;
        this.original = original;
        this.changed = changed;
    }

    static int get(MapGrid grid, CellTree original, CellTree changed, int column, int row) {
        if (!grid.contains(column, row)) {
            return 0;
        }
        int cell = changed.get(column, row);
        return cell == ChangeSet.UNCHANGED ? original.get(column, row) : cell;
    }

    /** The value of a cell, which is 0 if it is empty or off the grid. It makes no garbage. */
    public int get(int column, int row) {
        return get(grid, original, changed, column, row);
    }

    /** The map's grid. */
    public MapGrid grid() {
        return grid;
    }

    /**
     * The first column of the grid. For an infinite grid it is the first that has a tile, and the first call of this or
     * its like looks at all tiles.
     */
    public int minColumn() {
        return box()[0];
    }

    /** The first row, in the same way. */
    public int minRow() {
        return box()[1];
    }

    /** The last column, in the same way. It is less than the first if an infinite layer is empty. */
    public int maxColumn() {
        return box()[2];
    }

    /** The last row, in the same way. */
    public int maxRow() {
        return box()[3];
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // each load of a map has a grid and cells of its own
    public boolean equals(@Nullable Object other) {
        return other instanceof LayerCells that
                && grid == that.grid
                && original == that.original
                && changed.equals(that.changed);
    }

    @Override
    public int hashCode() {
        return 31 * original.hashCode() + changed.hashCode();
    }

    private int[] box() {
        int[] known = box;
        if (known == null) {
            known = grid.isInfinite() ? measure() : new int[] {0, 0, grid.columns() - 1, grid.rows() - 1};
            box = known;
        }
        return known;
    }

    private int[] measure() {
        int[] found = {CellTree.REACH, CellTree.REACH, -CellTree.REACH, -CellTree.REACH};
        CellTree.Visitor grow = (column, row, value) -> {
            if (get(column, row) != 0) {
                found[0] = Math.min(found[0], column);
                found[1] = Math.min(found[1], row);
                found[2] = Math.max(found[2], column);
                found[3] = Math.max(found[3], row);
            }
        };
        original.forEach(grow);
        changed.forEach(grow);
        return found[0] > found[2] ? new int[] {0, 0, -1, -1} : found;
    }
}
