package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.type.ArrayKind;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A table's columns as field handles find them from a row: by kind, then by the number that the field got with its
 * first handle. A column that the table lacks is an empty array, so the bounds check is also the check for presence.
 */
public class HandleColumns {
    public boolean[][] booleans = {};
    public byte[][] bytes = {};
    public short[][] shorts = {};
    public char[][] chars = {};
    public int[][] ints = {};
    public long[][] longs = {};
    public float[][] floats = {};
    public double[][] doubles = {};
    public Object[][] references = {};

    /** The same for mappers: each component's block, or null. */
    public ColumnBlock[] mapped = {};

    /** Whether any component here has marks. All handles test this one field, so one copy of a loop can do without. */
    private boolean watched;

    /** Whether a write mark has been set here during the present outermost loop. */
    public boolean written;

    /**
     * By a watched component's mark number: a byte per row, set by a write. Number 0 stands for all that are not
     * watched, and has none. The length is a power of two, which lets the JIT drop a bounds check.
     */
    private byte[][] marks = new byte[1][];

    HandleColumns() {}

    final void expose(ArrayKind kind, int number, Object column) {
        switch (kind) {
            case BOOLEAN -> booleans = with(booleans, number, (boolean[]) column);
            case BYTE -> bytes = with(bytes, number, (byte[]) column);
            case SHORT -> shorts = with(shorts, number, (short[]) column);
            case CHAR -> chars = with(chars, number, (char[]) column);
            case INT -> ints = with(ints, number, (int[]) column);
            case LONG -> longs = with(longs, number, (long[]) column);
            case FLOAT -> floats = with(floats, number, (float[]) column);
            case DOUBLE -> doubles = with(doubles, number, (double[]) column);
            case REFERENCE -> references = with(references, number, (Object[]) column);
        }
    }

    final void expose(int mapperNumber, ColumnBlock block) {
        ColumnBlock[] all = mapperNumber < mapped.length ? mapped : Arrays.copyOf(mapped, mapperNumber + 1);
        all[mapperNumber] = block;
        VarHandle.releaseFence();
        mapped = all;
    }

    /** The marks of one of this table's components, or null if it is not watched. */
    public final byte @Nullable [] marks(int markNumber) {
        byte[][] all = marks;
        return all[markNumber & (all.length - 1)];
    }

    /** Notes a write to a row, if the component is watched. */
    public final void mark(int markNumber, int row) {
        if (watched) {
            byte[] column = marks[markNumber & (marks.length - 1)];
            if (column != null) {
                column[row] = 1;
                written = true;
            }
        }
    }

    final void sizeMarks(int markNumber, int rows) {
        if (markNumber >= marks.length) {
            marks = Arrays.copyOf(marks, Integer.highestOneBit(markNumber) * 2);
        }
        marks[markNumber] = marks[markNumber] == null ? new byte[rows] : Arrays.copyOf(marks[markNumber], rows);
        watched = Arrays.stream(marks).anyMatch(column -> column != null && column.length > 0);
    }

    private static <T> T[] with(T[] columns, int number, T column) {
        T[] result = columns;
        if (number >= columns.length) {
            result = Arrays.copyOf(columns, number + 1);
            Object empty = Array.newInstance(columns.getClass().componentType().componentType(), 0);
            Arrays.fill(result, columns.length, number, empty);
        }
        result[number] = column;
        // Parallel work may make a handle while its neighbours read the others' columns.
        VarHandle.releaseFence();
        return result;
    }
}
