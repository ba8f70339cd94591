package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.BitColumn;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bit columns of one table, each made on first use. */
public final class TableBits {
    /** Shared, so that asking many tables without bits touches no more memory. */
    private static final BitColumn[] NONE = {};

    private @Nullable BitColumn[] byNumber = NONE;
    private @Nullable BitColumn hidden;
    private final IntArrayList numbers = new IntArrayList(0);

    private final EntityPartition partition;

    TableBits(EntityPartition partition) {
        this.partition = partition;
    }

    /** The column of a bit to read, or null if no row has it. */
    public @Nullable BitColumn find(int number) {
        BitColumn column = number < byNumber.length ? byNumber[number] : null;
        return column == null || column.isEmpty() ? null : column;
    }

    /** Whether any row is hidden. Each loop asks each of its tables. */
    public boolean hidesRows() {
        return hidden != null && !hidden.isEmpty();
    }

    public boolean get(int number, int row) {
        return (word(number, row >>> 6) >>> row & 1) != 0;
    }

    public long word(int number, int index) {
        BitColumn column = number < byNumber.length ? byNumber[number] : null;
        return column == null ? 0 : column.word(index);
    }

    /** Sets, in the first words of an array, the rows that have a bit. */
    public void addTo(long[] rows, int words, int number) {
        BitColumn column = find(number);
        if (column != null) {
            column.addTo(rows, words);
        }
    }

    /** The column of a bit to change. Only a fast path may keep it. */
    public BitColumn column(int number) {
        partition.revision++;
        BitColumn column = number < byNumber.length ? byNumber[number] : null;
        return column != null ? column : create(number);
    }

    /** Flips three bits of a row, leaving out those that are {@link Bits#NEVER}. */
    public void flip(int row, int first, int second, int third) {
        flip(row, first);
        flip(row, second);
        flip(row, third);
    }

    /** How many columns have been made, empty ones included. */
    public int columnCount() {
        return numbers.size();
    }

    public int numberOf(int column) {
        return numbers.getInt(column);
    }

    public IntStream numbersAt(int row) {
        return numbers.intStream().filter(number -> get(number, row));
    }

    /** Copies the bits of the listed rows, which rise, to fresh, consecutive rows of the target. */
    public void gatherTo(int[] rows, int from, int count, TableBits target, int targetRow) {
        for (int n = 0; n < numbers.size(); n++) {
            BitColumn source = find(numbers.getInt(n));
            int first = source == null ? -1 : source.nextListed(rows, from, from + count);
            if (source != null && first >= 0) {
                BitColumn copy = target.column(numbers.getInt(n));
                for (int i = first; i >= 0; i = source.nextListed(rows, i + 1, from + count)) {
                    copy.set(targetRow + i - from);
                }
            }
        }
    }

    /** Copies all bits to fresh rows of the target. */
    public void appendTo(TableBits target, int targetRow) {
        for (int n = 0; n < numbers.size(); n++) {
            BitColumn source = find(numbers.getInt(n));
            if (source != null) {
                target.column(numbers.getInt(n)).addShifted(source, targetRow);
            }
        }
    }

    /** Gives each target row the bits of its source row. Both lists rise, and all targets are below all sources. */
    public void relocate(int[] sources, int[] targets, int count) {
        partition.revision++;
        for (int n = 0; n < numbers.size(); n++) {
            BitColumn column = find(numbers.getInt(n));
            if (column != null) {
                for (int i = column.nextListed(targets, 0, count);
                        i >= 0;
                        i = column.nextListed(targets, i + 1, count)) {
                    column.clear(targets[i]);
                }
                for (int i = column.nextListed(sources, 0, count);
                        i >= 0;
                        i = column.nextListed(sources, i + 1, count)) {
                    column.set(targets[i]);
                }
            }
        }
    }

    public void clearFrom(int row) {
        for (int n = 0; n < numbers.size(); n++) {
            column(numbers.getInt(n)).clearFrom(row);
        }
    }

    void addUsedTo(BitSet used, BitColumn ignoredRows) {
        numbers.intStream()
                .filter(number -> !ignoredRows.containsAll(column(number)))
                .forEach(used::set);
    }

    void drop(BitSet dropped) {
        partition.revision++;
        numbers.intStream().filter(dropped::get).forEach(number -> byNumber[number] = null);
        numbers.removeIf((int number) -> dropped.get(number));
    }

    void trim() {
        numbers.intStream().forEach(number -> column(number).trim());
    }

    private BitColumn create(int number) {
        if (number >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, Math.max(number + 1, byNumber.length * 2));
        }
        BitColumn column = new BitColumn();
        byNumber[number] = column;
        hidden = number == Bits.HIDDEN ? column : hidden;
        numbers.add(number);
        return column;
    }

    private void flip(int row, int number) {
        if (number != Bits.NEVER) {
            column(number).set(row, !get(number, row));
        }
    }
}
