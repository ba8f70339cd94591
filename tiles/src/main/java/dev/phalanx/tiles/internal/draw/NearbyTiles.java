package dev.phalanx.tiles.internal.draw;

import dev.phalanx.tiles.MapGrid;
import dev.phalanx.tiles.internal.cells.CellBits;
import dev.phalanx.tiles.internal.cells.CellTree;
import dev.phalanx.tiles.internal.cells.ChangeSet;
import dev.phalanx.tiles.internal.model.LayerModel;
import dev.phalanx.tiles.internal.model.MapModel;
import java.util.Arrays;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of one layer that are on the screen or close to it, in Tiled's order. They are listed anew only when the
 * layer changes, or when the camera has moved by a few cells.
 *
 * <p>On every grid the cells form <i>lines</i>, in which they stand side by side on the screen at equal distances.
 */
final class NearbyTiles {
    /** In cells. */
    private static final int MARGIN = 2;

    /** The share of the margin behind a moving camera that goes ahead of it instead. */
    private static final float AHEAD = 0.75f;

    int count;
    int[] cells = new int[0];

    // The bottom left of each cell.
    float[] xs = new float[0];
    float[] ys = new float[0];

    /** What a sink gets for each cell. */
    int[] tiles = new int[0];

    /** For each run: where it ends, and the index of its sheet, or 0 if its tile must be drawn by itself. */
    int[] runs = new int[2];

    int runCount;

    // The box that holds the centres of the listed cells.
    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();

    // Where the last frame was.
    private float lastX;
    private float lastY;

    private int[] line = new int[0];

    // What has been listed.
    private @Nullable LayerModel listedLayer;
    private CellTree original = LayerModel.NO_TILES;
    private CellTree changed = ChangeSet.NO_CELLS;
    private long looksVersion;

    /** Brings the list up to date for the part of the layer's space that is shown. */
    @SuppressWarnings("ReferenceEquality") // both are immutable, and a mismatch only lists again
    void update(
            MapModel map, TileLooks looks, LayerModel layer, CellTree changes, Vector2f shownMin, Vector2f shownMax) {
        MapGrid grid = map.grid();
        float minX = shownMin.x + grid.cellWidth() / 2f - looks.maxX;
        float minY = shownMin.y - grid.cellHeight() / 2f - looks.maxY;
        float maxX = shownMax.x + grid.cellWidth() / 2f - looks.minX;
        float maxY = shownMax.y - grid.cellHeight() / 2f - looks.minY;
        float marginX = MARGIN * grid.cellWidth();
        float marginY = MARGIN * grid.cellHeight();
        boolean same = layer == listedLayer
                && changes == changed
                && isWithin(minX - min.x, marginX)
                && isWithin(minY - min.y, marginY)
                && isWithin(max.x - maxX, marginX)
                && isWithin(max.y - maxY, marginY);
        if (!same) {
            listedLayer = layer;
            original = layer.cells();
            changed = changes;
            float aheadX = AHEAD * marginX * Math.signum(minX - lastX);
            float aheadY = AHEAD * marginY * Math.signum(minY - lastY);
            min.set(minX - marginX + aheadX, minY - marginY + aheadY);
            max.set(maxX + marginX + aheadX, maxY + marginY + aheadY);
            list(map);
        }
        lastX = minX;
        lastY = minY;
        if (!same || looksVersion != looks.version) {
            looksVersion = looks.version;
            cutIntoRuns(looks);
        }
    }

    /** Lets go of the map, which may be unloaded. */
    void forget() {
        listedLayer = null;
        original = LayerModel.NO_TILES;
        changed = ChangeSet.NO_CELLS;
    }

    private static boolean isWithin(float spare, float margin) {
        return spare >= 0 && spare <= 2 * margin;
    }

    private void list(MapModel map) {
        MapGrid grid = map.grid();
        int least = grid.isInfinite() ? -CellTree.REACH : 0;
        int left = Math.max(least, Math.min(original.minColumn, changed.minColumn));
        int top = Math.max(least, Math.min(original.minRow, changed.minRow));
        int right = Math.min(
                (grid.isInfinite() ? CellTree.REACH : grid.columns()) - 1,
                Math.max(original.maxColumn, changed.maxColumn));
        int bottom = Math.min(
                (grid.isInfinite() ? CellTree.REACH : grid.rows()) - 1, Math.max(original.maxRow, changed.maxRow));
        boolean isometric = grid.orientation() == MapGrid.Orientation.ISOMETRIC;
        count = 0;

        // The lines of an isometric grid are its diagonals, which count by column plus row.
        double distance = (grid.centerY(0, 2) - grid.centerY(0, 0)) / 2;
        int first = (int) Math.max(isometric ? left + top : top, Math.floor((min.y - grid.cellHeight()) / distance));
        int last = (int) Math.min(isometric ? right + bottom : bottom, Math.floor(max.y / distance));
        for (int i = first; i <= last && left <= right; i++) {
            int index = map.header.upward() ? last - (i - first) : i;
            if (isometric) {
                int column = Math.max(left, index - bottom);
                listLine(grid, column, index - column, 1, -1, Math.min(right, index - top) - column);
            } else if (grid.stagger() == MapGrid.Stagger.ODD_COLUMNS
                    || grid.stagger() == MapGrid.Stagger.EVEN_COLUMNS) {
                // The columns that are not shifted come first.
                int second = grid.centerY(left, 0) < grid.centerY(left + 1, 0) ? 0 : 1;
                listLine(grid, left + second, index, 2, 0, (right - left - second) >> 1);
                listLine(grid, left + 1 - second, index, 2, 0, (right - left - 1 + second) >> 1);
            } else {
                boolean leftward = map.header.leftward();
                listLine(grid, leftward ? right : left, index, leftward ? -1 : 1, 0, right - left);
            }
        }
    }

    /** Lists those of a cell and the {@code further} after it that are in the box and not empty. */
    private void listLine(MapGrid grid, int column, int row, int across, int down, int further) {
        float x = grid.centerX(column, row);
        float y = grid.centerY(column, row);
        float step = grid.centerX(across, down) - grid.centerX(0, 0);
        double toMin = (min.x - (double) x) / step;
        double toMax = (max.x - (double) x) / step;
        int skipped = (int) Math.max(0, Math.ceil(Math.min(toMin, toMax)));
        int last = (int) Math.min(further, Math.floor(Math.max(toMin, toMax)));
        if (y < min.y || y > max.y || last < skipped) {
            return;
        }
        int length = last - skipped + 1;
        reserve(length);
        int firstColumn = column + skipped * across;
        int firstRow = row + skipped * down;
        if (across == 1 && down == 0) {
            original.copyRow(firstColumn, row, length, line);
            if (changed.count > 0) {
                changed.overlayRow(firstColumn, row, length, line);
            }
        } else {
            for (int i = 0; i < length; i++) {
                int cell = changed.get(firstColumn + i * across, firstRow + i * down);
                line[i] = cell == ChangeSet.UNCHANGED
                        ? original.get(firstColumn + i * across, firstRow + i * down)
                        : cell;
            }
        }
        int start = count;
        addLine(length, grid.centerX(firstColumn, firstRow) - grid.cellWidth() / 2f, step);
        Arrays.fill(ys, start, count, y + grid.cellHeight() / 2f);
    }

    /** With no branch, since nothing predicts the gaps of a layer. */
    private void addLine(int length, float x, float step) {
        int[] in = line;
        int[] out = cells;
        float[] lefts = xs;
        int at = count;
        for (int i = 0; i < length; i++) {
            int cell = in[i];
            out[at] = cell;
            lefts[at] = x + i * step;
            at += (cell | -cell) >>> 31;
        }
        count = at;
    }

    private void reserve(int length) {
        if (length > line.length) {
            line = new int[2 * length];
        }
        if (count + length > cells.length) {
            int capacity = (count + length) * 3 / 2;
            cells = Arrays.copyOf(cells, capacity);
            xs = Arrays.copyOf(xs, capacity);
            ys = Arrays.copyOf(ys, capacity);
            tiles = new int[capacity];
        }
    }

    private void cutIntoRuns(TileLooks looks) {
        runCount = 0;
        for (int from = 0; from < count; runCount++) {
            int index = (int) (looks.looks[cells[from] & CellBits.NUMBER] >>> 32);
            int turns = looks.sheets.get(index).turns;
            boolean alone = (cells[from] & turns) != 0;
            from = alone ? from + 1 : lookUp(looks.looks, index, turns, from);
            if (2 * runCount == runs.length) {
                runs = Arrays.copyOf(runs, 2 * runs.length);
            }
            runs[2 * runCount] = from;
            runs[2 * runCount + 1] = alone ? 0 : index;
        }
    }

    /** Fills in the tiles of one sheet, and returns where they end. */
    private int lookUp(long[] looks, int sheet, int turns, int from) {
        int[] in = cells;
        int[] out = tiles;
        int end = count;
        for (int i = from; i < end; i++) {
            int cell = in[i];
            long look = looks[cell & CellBits.NUMBER];
            if ((((int) (look >>> 32) ^ sheet) | (cell & turns)) != 0) {
                return i;
            }
            out[i] = (int) look | (cell & TilePainter.FLIPS);
        }
        return end;
    }
}
