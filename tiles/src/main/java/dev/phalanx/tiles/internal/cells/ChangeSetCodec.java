package dev.phalanx.tiles.internal.cells;

import dev.phalanx.ecs.Codec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Puts changes into saves, as runs of neighbouring cells. */
final class ChangeSetCodec implements Codec<ChangeSet, ChangeSetCodec.Saved> {
    private static final int HEADER = 4;

    /**
     * The stored form, which later versions must be able to read.
     *
     * @param tilesets how the map numbered its tiles
     * @param runs for each: the key of a layer, a column, a row, a length, and that many cells from there to the right
     */
    @SuppressWarnings("ArrayRecordComponent") // it is only written and read, never compared
    record Saved(List<TileNumbering.Range> tilesets, int[] runs) {}

    @Override
    public Class<Saved> storedType() {
        return Saved.class;
    }

    @Override
    public Saved encode(ChangeSet changes) {
        RunWriter runs = new RunWriter();
        for (int i = 0; i < changes.layers.length; i++) {
            int layer = changes.layers[i];
            changes.trees[i].forEach((column, row, cell) -> runs.add(layer, column, row, cell));
        }
        return new Saved(changes.numbering.ranges(), Arrays.copyOf(runs.ints, runs.size));
    }

    @Override
    public ChangeSet decode(Saved saved) {
        TileNumbering numbering = new TileNumbering(List.copyOf(saved.tilesets));
        int last = 0;
        for (TileNumbering.Range range : saved.tilesets) {
            require(range.name() != null && range.image() != null && range.first() > last);
            last = range.first();
        }
        Map<Integer, CellTree.Editor> editors = new TreeMap<>();
        int[] runs = saved.runs;
        for (int at = 0; at < runs.length; at += HEADER + runs[at + 3]) {
            require(runs.length - at > HEADER && runs[at + 3] > 0 && runs[at + 3] <= runs.length - at - HEADER);
            int column = runs[at + 1];
            int row = runs[at + 2];
            require(CellTree.reaches(column, row) && CellTree.reaches(column + (runs[at + 3] - 1L), row));
            CellTree.Editor cells = editors.computeIfAbsent(runs[at], layer -> ChangeSet.NO_CELLS.edit());
            for (int i = 0; i < runs[at + 3]; i++) {
                require(runs[at + HEADER + i] != ChangeSet.UNCHANGED);
                cells.set(column + i, row, runs[at + HEADER + i]);
            }
        }
        return new ChangeSet(
                editors.keySet().stream().mapToInt(Integer::intValue).toArray(),
                editors.values().stream().map(CellTree.Editor::build).toArray(CellTree[]::new),
                numbering);
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("the changed cells of a tile map are damaged");
        }
    }

    private static final class RunWriter {
        private int[] ints = new int[64];
        private int size;
        private int header;

        void add(int layer, int column, int row, int cell) {
            if (size + HEADER + 1 > ints.length) {
                ints = Arrays.copyOf(ints, 2 * ints.length);
            }
            if (size == 0
                    || ints[header] != layer
                    || ints[header + 1] + ints[header + 3] != column
                    || ints[header + 2] != row) {
                header = size;
                ints[header] = layer;
                ints[header + 1] = column;
                ints[header + 2] = row;
                size += HEADER;
            }
            ints[header + 3]++;
            ints[size++] = cell;
        }
    }
}
