package dev.phalanx.ecs.internal.type;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/** The columns of one component type for a range of rows: a table's share, staged values or a watch's copies. */
public final class ColumnBlock {
    /** So many rows of a column stay in the nearest cache. */
    private static final int CACHED_ROWS = 1024;

    // The same columns twice. Compiled codecs read the typed arrays, which need no cast.
    private final boolean[][] booleans;
    private final byte[][] bytes;
    private final short[][] shorts;
    private final char[][] chars;
    private final int[][] ints;
    private final long[][] longs;
    private final float[][] floats;
    private final double[][] doubles;
    private final Object[][] references;
    private final Object[] columns;

    private final Object[][] byKind;
    private final LeafField[] leaves;
    private int capacity;

    public ColumnBlock(ComponentLayout layout, int capacity) {
        leaves = layout.leaves;
        byKind = layout.newColumnsByKind();
        booleans = (boolean[][]) byKind[ArrayKind.BOOLEAN.position()];
        bytes = (byte[][]) byKind[ArrayKind.BYTE.position()];
        shorts = (short[][]) byKind[ArrayKind.SHORT.position()];
        chars = (char[][]) byKind[ArrayKind.CHAR.position()];
        ints = (int[][]) byKind[ArrayKind.INT.position()];
        longs = (long[][]) byKind[ArrayKind.LONG.position()];
        floats = (float[][]) byKind[ArrayKind.FLOAT.position()];
        doubles = (double[][]) byKind[ArrayKind.DOUBLE.position()];
        references = (Object[][]) byKind[ArrayKind.REFERENCE.position()];
        columns = new Object[leaves.length];
        resize(capacity);
    }

    /** A block whose columns are these arrays, each of at least so many rows. */
    public static ColumnBlock over(ComponentLayout layout, List<Object> columns, int rows) {
        ColumnBlock block = new ColumnBlock(layout, 0);
        for (LeafField leaf : block.leaves) {
            block.setColumn(leaf, columns.get(leaf.index()));
        }
        block.capacity = rows;
        return block;
    }

    public int capacity() {
        return capacity;
    }

    public Object column(int leaf) {
        return columns[leaf];
    }

    /** The live columns of floats, in the order of their fields. */
    public float[][] floatColumns() {
        return floats;
    }

    public List<Object> columns() {
        return List.of(columns);
    }

    /** If memory runs out, the block stays as it was. */
    public void resize(int newCapacity) {
        Object[] resized = new Object[leaves.length];
        for (LeafField leaf : leaves) {
            resized[leaf.index()] = capacity == 0
                    ? Array.newInstance(leaf.type(), newCapacity)
                    : leaf.kind().copyOf(columns[leaf.index()], newCapacity);
        }
        for (LeafField leaf : leaves) {

            setColumn(leaf, resized[leaf.index()]);
        }
        capacity = newCapacity;
    }

    /** Copies {@code count} consecutive rows. */
    public void copyTo(int row, ColumnBlock target, int targetRow, int count) {
        for (int i = 0; i < columns.length; i++) {
            System.arraycopy(columns[i], row, target.columns[i], targetRow, count);
        }
    }

    /** Copies the listed rows to consecutive rows of the target. */
    public void gatherTo(int[] rows, int from, int count, ColumnBlock target, int targetRow) {
        for (int i = 0; i < columns.length; i++) {
            leaves[i].kind().gather(columns[i], rows, from, count, target.columns[i], targetRow);
        }
    }

    public void relocate(int[] sources, int[] targets, int count) {
        for (int i = 0; i < columns.length; i++) {
            leaves[i].kind().relocate(columns[i], sources, targets, count);
        }
    }

    /** Repeats one row until it fills {@code count} rows. */
    public void repeat(int row, int count) {
        for (Object column : columns) {
            for (int filled = 1, run; filled < count; filled += run) {
                run = Math.min(Math.min(filled, CACHED_ROWS), count - filled);
                System.arraycopy(column, row, column, row + filled, run);
            }
        }
    }

    /** Lets go of the objects that these rows refer to. */
    public void release(int from, int to) {
        for (Object[] column : references) {
            Arrays.fill(column, from, to, null);
        }
    }

    /** Whether so many rows hold the same bits and the same objects as those of another block. */
    public boolean isSame(int row, ColumnBlock other, int otherRow, int count) {
        for (int i = 0; i < columns.length; i++) {
            if (!leaves[i].kind().isSame(columns[i], row, other.columns[i], otherRow, count)) {
                return false;
            }
        }
        return true;
    }

    private void setColumn(LeafField leaf, Object column) {
        columns[leaf.index()] = column;
        byKind[leaf.kind().position()][leaf.indexInKind()] = column;
    }

    // Compiled codecs find these by name.
    boolean[] booleans(int index) {
        return booleans[index];
    }

    byte[] bytes(int index) {
        return bytes[index];
    }

    short[] shorts(int index) {
        return shorts[index];
    }

    char[] chars(int index) {
        return chars[index];
    }

    int[] ints(int index) {
        return ints[index];
    }

    long[] longs(int index) {
        return longs[index];
    }

    float[] floats(int index) {
        return floats[index];
    }

    double[] doubles(int index) {
        return doubles[index];
    }

    Object[] references(int index) {
        return references[index];
    }
}
