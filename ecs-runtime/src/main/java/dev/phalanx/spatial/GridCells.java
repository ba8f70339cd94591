package dev.phalanx.spatial;

import java.util.Arrays;

/**
 * Points in flat arrays, sorted by the row and then the column of their cell, so that neighbouring cells of a row are
 * one run. The sort is stable.
 *
 * <p>Where the box around the points has few enough cells, one counting sort leaves a table of where each cell starts.
 * Otherwise a radix sort gives the same order, and only the rows that hold a point are listed. A crowded one then has a
 * table of its own, and the others are bisected. Either way a <i>line</i> is a listed row, counted from 0.
 */
final class GridCells {
    /** Cells beyond this one are merged with it, so that the difference of two always fits an int. */
    private static final int OUTERMOST = (1 << 30) - 2;

    /** A table may have this many cells for each point. */
    private static final int SPARSEST = 16;

    private static final int LARGEST_TABLE = 1 << 28;
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    final Neighbours points = new Neighbours();

    private final double cellSize;
    private final double cellsPerUnit;
    private boolean tabled;
    private int lines;
    private int minColumn;
    private int minRow;
    private int width;
    private int height;

    /** The first point of each cell if tabled, and else of each line; then the number of points. */
    private int[] starts = new int[DIGITS + 1];

    // By unsorted point.
    private int[] columns = new int[0];
    private int[] rows = new int[0];

    // Without a table: the row of each line, the column of each sorted point, and the sort's permutation.
    private int[] lineRows = new int[0];
    private int[] sortedColumns = new int[0];
    private int[] order = new int[0];
    private int[] nextOrder = new int[0];

    // The lines' own tables one after the other, and where each begins. That of a line with none is empty.
    private int[] lineTables = new int[0];
    private int[] lineTableStarts = new int[0];

    GridCells(float cellSize) {
        this.cellSize = cellSize;
        cellsPerUnit = 1.0 / cellSize;
    }

    /** The column of an x, or the row of a y. It never falls as the coordinate rises. */
    int cellOf(double coordinate) {
        return Math.max(-OUTERMOST, Math.min(OUTERMOST, (int) Math.floor(coordinate * cellsPerUnit)));
    }

    /** A distance on one axis that no point of a cell undercuts, from a coordinate in the cell {@code home}. */
    double gap(int cell, int home, double coordinate) {
        // The margin is far more than the rounding of cellOf, even in the outermost cells.
        double margin = 1e-5;
        double gap =
                cell > home ? (cell - margin) * cellSize - coordinate : coordinate - (cell + 1 + margin) * cellSize;
        return cell == home || gap < 0 ? 0 : gap;
    }

    int lines() {
        return lines;
    }

    /** Whether the line exists and is not below a row. */
    boolean isUpTo(int line, int row) {
        return line < lines && rowOf(line) <= row;
    }

    int rowOf(int line) {
        return tabled ? minRow + line : lineRows[line];
    }

    /** The first line at or below a row, or {@link #lines()}. */
    int lineFrom(int row) {
        return tabled ? Math.max(0, Math.min(lines, row - minRow)) : firstAtLeast(lineRows, 0, lines, row);
    }

    /** The line's first point; that of {@link #lines()} is the number of points. */
    int start(int line) {
        return starts[tabled ? line * width : line];
    }

    /** The line's first point in or to the right of a column, or the start of the next line. */
    int start(int line, int column) {
        return tabled
                ? starts[line * width + Math.max(0, Math.min(width, column - minColumn))]
                : startInLine(line, column);
    }

    private int startInLine(int line, int column) {
        int table = lineTableStarts[line];
        int last = lineTableStarts[line + 1] - table - 1;
        return last < 0
                ? firstAtLeast(sortedColumns, starts[line], starts[line + 1], column)
                : lineTables[table + Math.max(0, Math.min(last, column - sortedColumns[starts[line]]))];
    }

    void sort(Neighbours unsorted) {
        int count = unsorted.size;
        points.reserve(count);
        points.size = count;
        if (count == 0) {
            lines = 0;
            return;
        }
        measure(unsorted);
        // The table is cleared at each sort, and a search may cross all of its rows, empty or not.
        tabled = (long) width * height <= Math.min((long) SPARSEST * count + 1024, LARGEST_TABLE)
                && height <= 64 + 8 * Math.sqrt(count);
        if (tabled) {
            sortIntoTable(unsorted);
        } else {
            sortIntoLines(unsorted);
        }
    }

    /** Notes each point's cell, and the box around them. */
    private void measure(Neighbours unsorted) {
        columns = atLeast(columns, unsorted.size);
        rows = atLeast(rows, unsorted.size);
        int left = OUTERMOST;
        int top = OUTERMOST;
        int right = -OUTERMOST;
        int bottom = -OUTERMOST;
        for (int i = 0; i < unsorted.size; i++) {
            int column = cellOf(unsorted.xs[i]);
            int row = cellOf(unsorted.ys[i]);
            columns[i] = column;
            rows[i] = row;
            left = Math.min(left, column);
            right = Math.max(right, column);
            top = Math.min(top, row);
            bottom = Math.max(bottom, row);
        }
        minColumn = left;
        minRow = top;
        width = right - left + 1;
        height = bottom - top + 1;
    }

    private void sortIntoTable(Neighbours unsorted) {
        int cells = width * height;
        lines = height;
        starts = atLeast(starts, cells + 1);
        Arrays.fill(starts, 0, cells + 1, 0);
        for (int i = 0; i < unsorted.size; i++) {
            starts[tableIndex(i)]++;
        }
        accumulate(starts, 0, cells + 1);
        for (int i = unsorted.size - 1; i >= 0; i--) {
            points.put(--starts[tableIndex(i)], unsorted.entities[i], unsorted.xs[i], unsorted.ys[i]);
        }
    }

    private int tableIndex(int point) {
        return (rows[point] - minRow) * width + (columns[point] - minColumn);
    }

    private void sortIntoLines(Neighbours unsorted) {
        int count = unsorted.size;
        order = atLeast(order, count);
        nextOrder = atLeast(nextOrder, count);
        sortedColumns = atLeast(sortedColumns, count);
        lineRows = atLeast(lineRows, count);
        starts = atLeast(starts, count + 1);
        for (int i = 0; i < count; i++) {
            order[i] = i;
        }
        orderBy(columns, minColumn, width);
        orderBy(rows, minRow, height);
        lines = 0;
        for (int i = 0; i < count; i++) {
            int point = order[i];
            points.put(i, unsorted.entities[point], unsorted.xs[point], unsorted.ys[point]);
            sortedColumns[i] = columns[point];
            if (lines == 0 || lineRows[lines - 1] != rows[point]) {
                lineRows[lines] = rows[point];
                starts[lines++] = i;
            }
        }
        starts[lines] = count;
        tabulateLines();
    }

    private void tabulateLines() {
        lineTableStarts = atLeast(lineTableStarts, points.size + 1);
        int size = 0;
        for (int line = 0; line < lines; line++) {
            lineTableStarts[line] = size;
            int count = starts[line + 1] - starts[line];
            int span = sortedColumns[starts[line + 1] - 1] - sortedColumns[starts[line]] + 1;
            if (count > 4 && span <= Math.min((long) SPARSEST * count, LARGEST_TABLE - size)) {
                size += span + 1;
            }
        }
        lineTableStarts[lines] = size;
        lineTables = atLeast(lineTables, size);
        Arrays.fill(lineTables, 0, size, 0);
        for (int line = 0; line < lines; line++) {
            int table = lineTableStarts[line];
            if (table < lineTableStarts[line + 1]) {
                lineTables[table] = starts[line];
                for (int i = starts[line]; i < starts[line + 1]; i++) {
                    lineTables[table + 1 + sortedColumns[i] - sortedColumns[starts[line]]]++;
                }
                accumulate(lineTables, table, lineTableStarts[line + 1]);
            }
        }
    }

    /** Sorts {@link #order} stably by keys that take {@code span} values from {@code min} on. */
    private void orderBy(int[] keys, int min, int span) {
        int count = points.size;
        for (int shift = 0; shift < Integer.SIZE && (span - 1) >>> shift != 0; shift += DIGIT_BITS) {
            Arrays.fill(starts, 0, DIGITS, 0);
            for (int i = 0; i < count; i++) {
                starts[((keys[i] - min) >>> shift) & (DIGITS - 1)]++;
            }
            accumulate(starts, 0, DIGITS);
            int[] sorted = nextOrder;
            for (int i = count - 1; i >= 0; i--) {
                sorted[--starts[((keys[order[i]] - min) >>> shift) & (DIGITS - 1)]] = order[i];
            }
            nextOrder = order;
            order = sorted;
        }
    }

    /** Turns the sizes of runs into their ends. */
    private static void accumulate(int[] sizes, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += sizes[i];
            sizes[i] = sum;
        }
    }

    /** Bisects a range, with no branch that depends on the values. */
    private static int firstAtLeast(int[] sorted, int from, int to, int key) {
        int first = from;
        for (int left = to - from; left > 0; left >>>= 1) {
            first += ((sorted[first + ((left - 1) >>> 1)] - key) >> 31) & ((left + 1) >>> 1);
        }
        return first;
    }

    private static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : new int[length + length / 2];
    }
}
