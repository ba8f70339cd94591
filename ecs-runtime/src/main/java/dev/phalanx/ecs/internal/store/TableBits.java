package dev.phalanx.ecs.internal.store;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bit columns of one table, each made on first use. */
public final class TableBits {
    private @Nullable BitColumn[] byNumber = new BitColumn[0];
    private int[] numbers = new int[0];

    TableBits() {}

    /** The column of a bit, or null if no row has it. */
    public @Nullable BitColumn find(int number) {
        BitColumn column = number < byNumber.length ? byNumber[number] : null;
        return column == null || column.isEmpty() ? null : column;
    }

    public boolean get(int number, int row) {
        return (word(number, row >>> 6) >>> row & 1) != 0;
    }

    public long word(int number, int index) {
        BitColumn column = number < byNumber.length ? byNumber[number] : null;
        return column == null ? 0 : column.word(index);
    }

    public BitColumn column(int number) {
        if (number >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, number + 1);
        }
        BitColumn column = byNumber[number];
        if (column == null) {
            column = new BitColumn();
            byNumber[number] = column;
            numbers = Arrays.copyOf(numbers, numbers.length + 1);
            numbers[numbers.length - 1] = number;
        }
        return column;
    }

    /** Copies the bits of the listed rows to fresh, consecutive rows of the target. */
    public void gatherTo(int[] rows, int from, int count, TableBits target, int targetRow) {
        for (int number : numbers) {
            BitColumn source = find(number);
            for (int i = 0; source != null && i < count; i++) {
                if (source.get(rows[from + i])) {
                    target.column(number).set(targetRow + i);
                }
            }
        }
    }

    public void relocate(int[] sources, int[] targets, int count) {
        for (int number : numbers) {
            BitColumn column = find(number);
            for (int i = 0; column != null && i < count; i++) {
                column.set(targets[i], column.get(sources[i]));
            }
        }
    }

    IntStream numbersAt(int row) {
        return Arrays.stream(numbers).filter(number -> get(number, row));
    }

    void clearFrom(int row) {
        for (int number : numbers) {
            column(number).clearFrom(row);
        }
    }
}
