package dev.phalanx.spatial;

/**
 * Points sorted stably by the row and then the column of their cell, so that neighbouring cells of a row are one run.
 * Only the rows that hold a point are listed. They are called <i>lines</i>, and are counted from 0.
 */
final class GridCells {
    /** Cells beyond this one are merged with it, so that the difference of two always fits an int. */
    private static final int OUTERMOST = (1 << 30) - 2;

    final Points points = new Points();
    final CrowdTrees crowds = new CrowdTrees(points);

    private final double cellSize;
    private final double cellsPerUnit;
    private final CellSorter sorter = new CellSorter();

    /** One run, with the row of each line. */
    private final SortedRuns rows = new SortedRuns();

    /** A run for each line, with the column of each point. */
    private final SortedRuns columns = new SortedRuns();

    GridCells(float cellSize) {
        this.cellSize = cellSize;
        cellsPerUnit = 1.0 / cellSize;
        rows.endRun(0);
    }

    /** The column of an x, or the row of a y. It never falls as the coordinate rises. */
    int cellOf(double coordinate) {
        double cell = Math.floor(coordinate * cellsPerUnit);
        if (Math.abs(cell) < OUTERMOST) {
            // The sum has the whole number in its low bits. A cast would test for overflow again.
            return (int) Double.doubleToRawLongBits(cell + 0x1.8p52);
        }
        return cell < 0 ? -OUTERMOST : OUTERMOST;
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
        return columns.count();
    }

    int rowOf(int line) {
        return rows.keys[line];
    }

    int columnOf(int point) {
        return columns.keys[point];
    }

    /** The first line at or below a row, or {@link #lines()}. */
    int lineFrom(int row) {
        return rows.firstAtLeast(0, row);
    }

    /** The line's first point; that of {@link #lines()} is the number of points. */
    int start(int line) {
        return columns.start(line);
    }

    /** The line's first point in or to the right of a column, or the start of the next line. */
    int start(int line, int column) {
        return columns.firstAtLeast(line, column);
    }

    void sort(Points unsorted) {
        int count = unsorted.size;
        points.size = 0;
        rows.clear();
        columns.clear();
        crowds.clear();
        if (count > 0) {
            sorter.reserve(count);
            for (int i = 0; i < count; i++) {
                sorter.columns[i] = cellOf(unsorted.x(i));
                sorter.rows[i] = cellOf(unsorted.y(i));
            }
            int[] order = sorter.sort(count);
            points.gather(unsorted, order, count);
            listLines(order, count);
        }
        rows.endRun(lines());
    }

    private void listLines(int[] order, int count) {
        rows.keys = CellSorter.atLeast(rows.keys, count);
        columns.keys = CellSorter.atLeast(columns.keys, count);
        for (int from = 0, to = 0; from < count; from = to) {
            int row = sorter.rows[order[from]];
            for (; to < count && sorter.rows[order[to]] == row; to++) {
                columns.keys[to] = sorter.columns[order[to]];
            }
            rows.keys[lines()] = row;
            columns.endRun(to);
            listCrowds(lines() - 1, from, to);
        }
    }

    /** A crowd is so long that a look at every so many points cannot miss it. */
    private void listCrowds(int line, int from, int to) {
        int stride = CrowdTrees.SMALLEST / 2;
        for (int point = from; point + stride < to; point += stride) {
            int column = columnOf(point);
            if (columnOf(point + stride) == column) {
                int end = start(line, column + 1);
                crowds.addIfCrowd(start(line, column), end);
                point = end - stride;
            }
        }
    }
}
