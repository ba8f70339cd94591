package dev.phalanx.tiles;

import dev.phalanx.tiles.internal.cells.CellTree;
import java.util.Locale;
import java.util.Objects;
import org.joml.Vector2i;

/**
 * The shape of a map's cells, and where they lie. Positions are in the map's own space: in pixels from the top left of
 * the grid, which is where the map's entity stands. It is immutable, and gives the same results on every machine.
 */
public final class MapGrid {
    /** How the cells are laid out. */
    public enum Orientation {
        /** Rectangles in rows and columns. */
        ORTHOGONAL,
        /** Diamonds that form a diamond. Cell (0, 0) is at the top, and columns count down to the right. */
        ISOMETRIC,
        /** Diamonds that form a rectangle, with every second row or column shifted. */
        STAGGERED,
        /** Hexagons, with every second row or column shifted. */
        HEXAGONAL
    }

    /** Which rows are shifted right, or which columns down, by half a cell. */
    public enum Stagger {
        /** Those of an orthogonal or isometric grid are not. */
        NONE,
        /** Rows 1, 3 and so on. */
        ODD_ROWS,
        /** Rows 0, 2 and so on. */
        EVEN_ROWS,
        /** Columns 1, 3 and so on. */
        ODD_COLUMNS,
        /** Columns 0, 2 and so on. */
        EVEN_COLUMNS
    }

    private static final int LARGEST_CELL = 8192;

    private final Orientation orientation;
    private final Stagger stagger;
    private final int columns;
    private final int rows;
    private final boolean infinite;
    private final int cellWidth;
    private final int cellHeight;

    /** The length of a hexagon's sides that run across its staggered rows or columns. */
    private final int side;

    private MapGrid(
            Orientation orientation,
            Stagger stagger,
            int columns,
            int rows,
            boolean infinite,
            int cellWidth,
            int cellHeight,
            int side) {
        require("number of columns", columns, 1, CellTree.REACH);
        require("number of rows", rows, 1, CellTree.REACH);
        require("width of a cell", cellWidth, stagger == Stagger.NONE ? 1 : 2, LARGEST_CELL);
        require("height of a cell", cellHeight, stagger == Stagger.NONE ? 1 : 2, LARGEST_CELL);
        this.orientation = orientation;
        this.stagger = stagger;
        this.columns = columns;
        this.rows = rows;
        this.infinite = infinite;
        this.side = side;
        boolean byColumns = shiftsColumns();
        require("side of a hexagon", side, 0, byColumns ? cellWidth : cellHeight);
        // Tiled keeps every corner on a whole pixel.
        this.cellWidth = stagger == Stagger.NONE ? cellWidth : cellWidth - (cellWidth - (byColumns ? side : 0)) % 2;
        this.cellHeight = stagger == Stagger.NONE ? cellHeight : cellHeight - (cellHeight - (byColumns ? 0 : side)) % 2;
    }

    /** A grid of rectangles. */
    public static MapGrid orthogonal(int columns, int rows, int cellWidth, int cellHeight) {
        return new MapGrid(Orientation.ORTHOGONAL, Stagger.NONE, columns, rows, false, cellWidth, cellHeight, 0);
    }

    /** A diamond of diamonds. */
    public static MapGrid isometric(int columns, int rows, int cellWidth, int cellHeight) {
        return new MapGrid(Orientation.ISOMETRIC, Stagger.NONE, columns, rows, false, cellWidth, cellHeight, 0);
    }

    /** A rectangle of diamonds. */
    public static MapGrid staggered(int columns, int rows, int cellWidth, int cellHeight, Stagger stagger) {
        return new MapGrid(Orientation.STAGGERED, shifting(stagger), columns, rows, false, cellWidth, cellHeight, 0);
    }

    /**
     * A grid of hexagons. {@code side} is the length of their upright sides, or if columns shift, of their level ones.
     */
    public static MapGrid hexagonal(int columns, int rows, int cellWidth, int cellHeight, int side, Stagger stagger) {
        return new MapGrid(Orientation.HEXAGONAL, shifting(stagger), columns, rows, false, cellWidth, cellHeight, side);
    }

    /** A copy whose columns and rows go from -32,768 to 32,767, whatever its size. */
    public MapGrid infinite() {
        return new MapGrid(orientation, stagger, columns, rows, true, cellWidth, cellHeight, side);
    }

    /** How the cells are laid out. */
    public Orientation orientation() {
        return orientation;
    }

    /** What is shifted. */
    public Stagger stagger() {
        return stagger;
    }

    /** The number of columns, which does not bound an infinite grid. */
    public int columns() {
        return columns;
    }

    /** The number of rows, which does not bound an infinite grid. */
    public int rows() {
        return rows;
    }

    /** Whether there are cells beyond its size, in all directions. */
    public boolean isInfinite() {
        return infinite;
    }

    /** The width of a cell. As in Tiled, that of a staggered or hexagonal grid may be one less than was given. */
    public int cellWidth() {
        return cellWidth;
    }

    /** The height of a cell, which is rounded as its width is. */
    public int cellHeight() {
        return cellHeight;
    }

    /** The width of the box around its columns and rows. */
    public float width() {
        return orientation == Orientation.ISOMETRIC
                ? (columns + rows) * (cellWidth / 2f)
                : (columns - 1) * columnStep() + cellWidth + (shiftsRows() && rows > 1 ? cellWidth / 2f : 0);
    }

    /** The height of the box around its columns and rows. */
    public float height() {
        return orientation == Orientation.ISOMETRIC
                ? (columns + rows) * (cellHeight / 2f)
                : (rows - 1) * rowStep() + cellHeight + (shiftsColumns() && columns > 1 ? cellHeight / 2f : 0);
    }

    /** Whether the grid has this cell. */
    public boolean contains(int column, int row) {
        return infinite ? CellTree.reaches(column, row) : column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** The x of a cell's centre. */
    public float centerX(int column, int row) {
        return orientation == Orientation.ISOMETRIC
                ? (column - row + rows) * (cellWidth / 2f)
                : column * columnStep() + (shiftsRows() && isShifted(row) ? cellWidth : cellWidth / 2f);
    }

    /** The y of a cell's centre. */
    public float centerY(int column, int row) {
        return orientation == Orientation.ISOMETRIC
                ? (column + row + 1) * (cellHeight / 2f)
                : row * rowStep() + (shiftsColumns() && isShifted(column) ? cellHeight : cellHeight / 2f);
    }

    /** Writes the column and row of the cell at a position to {@code out}, and returns that. It may be off the grid. */
    public Vector2i cellAt(float x, float y, Vector2i out) {
        if (orientation == Orientation.ISOMETRIC) {
            double across = (double) x / cellWidth - rows / 2.0;
            double down = (double) y / cellHeight;
            return out.set(floor(down + across), floor(down - across));
        }
        if (shiftsRows()) {
            int row = lineAt(x, y, cellWidth, cellHeight);
            return out.set(placeIn(row, x, cellWidth), row);
        }
        if (shiftsColumns()) {
            int column = lineAt(y, x, cellHeight, cellWidth);
            return out.set(column, placeIn(column, y, cellHeight));
        }
        return out.set(floor((double) x / cellWidth), floor((double) y / cellHeight));
    }

    @Override
    public String toString() {
        return (infinite ? "an infinite " : "a " + columns + " x " + rows + " ")
                + orientation.name().toLowerCase(Locale.ROOT) + " grid";
    }

    /** The staggered row at a point, or with x and y swapped the column. Beside a cell's tip lies the line before. */
    private int lineAt(double along, double across, int length, int thickness) {
        double tip = (thickness - side) / 2.0;
        int line = floor(across / (tip + side));
        double fromMiddle = along / length - (isShifted(line) ? 1 : 0.5) - placeIn(line, along, length);
        return across - line * (tip + side) >= 2 * Math.abs(fromMiddle) * tip ? line : line - 1;
    }

    private int placeIn(int line, double along, int length) {
        return floor(along / length - (isShifted(line) ? 0.5 : 0));
    }

    private float columnStep() {
        return shiftsColumns() ? (cellWidth + side) / 2f : cellWidth;
    }

    private float rowStep() {
        return shiftsRows() ? (cellHeight + side) / 2f : cellHeight;
    }

    private boolean shiftsRows() {
        return stagger == Stagger.ODD_ROWS || stagger == Stagger.EVEN_ROWS;
    }

    private boolean shiftsColumns() {
        return stagger == Stagger.ODD_COLUMNS || stagger == Stagger.EVEN_COLUMNS;
    }

    private boolean isShifted(int line) {
        return ((line & 1) == 0) == (stagger == Stagger.EVEN_ROWS || stagger == Stagger.EVEN_COLUMNS);
    }

    private static int floor(double value) {
        return (int) Math.floor(value);
    }

    private static Stagger shifting(Stagger stagger) {
        if (Objects.requireNonNull(stagger, "the stagger is null") == Stagger.NONE) {
            throw new IllegalArgumentException("a staggered or hexagonal grid must shift its rows or its columns");
        }
        return stagger;
    }

    private static void require(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "the " + what + " is " + value + ", but must be from " + least + " to " + most);
        }
    }
}
