package dev.phalanx.ecs.internal.type;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a column holds, with the array operations that must be written per element type to be fast. */
public enum ArrayKind {
    BOOLEAN(boolean.class),
    BYTE(byte.class),
    SHORT(short.class),
    CHAR(char.class),
    INT(int.class),
    LONG(long.class),
    FLOAT(float.class),
    DOUBLE(double.class),
    REFERENCE(Object.class);

    private final Class<?> element;

    ArrayKind(Class<?> element) {
        this.element = element;
    }

    public static ArrayKind of(Class<?> type) {
        for (ArrayKind kind : values()) {
            if (kind.element == type) {
                return kind;
            }
        }
        return REFERENCE;
    }

    @SuppressWarnings("EnumOrdinal") // an index into arrays that are never stored
    int position() {
        return ordinal();
    }

    public Class<?> element() {
        return element;
    }

    /** An array of columns, such as a {@code float[][]}. */
    public Object[] newColumns(int count) {
        return (Object[]) Array.newInstance(element.arrayType(), count);
    }

    /** A longer or shorter copy. Unlike an array that is made and then filled, it is not cleared first. */
    Object copyOf(Object column, int length) {
        return switch (this) {
            case BOOLEAN -> BooleanArrays.copyOf(column, length);
            case BYTE -> ByteArrays.copyOf(column, length);
            case SHORT -> ShortArrays.copyOf(column, length);
            case CHAR -> CharArrays.copyOf(column, length);
            case INT -> IntArrays.copyOf(column, length);
            case LONG -> LongArrays.copyOf(column, length);
            case FLOAT -> FloatArrays.copyOf(column, length);
            case DOUBLE -> DoubleArrays.copyOf(column, length);
            case REFERENCE -> ReferenceArrays.copyOf(column, length);
        };
    }

    /** Sets {@code target[rows[i]] = source[i]} for each i below {@code count}. */
    public void scatter(Object source, int[] rows, int count, Object target) {
        switch (this) {
            case BOOLEAN -> BooleanArrays.scatter(source, rows, count, target);
            case BYTE -> ByteArrays.scatter(source, rows, count, target);
            case SHORT -> ShortArrays.scatter(source, rows, count, target);
            case CHAR -> CharArrays.scatter(source, rows, count, target);
            case INT -> IntArrays.scatter(source, rows, count, target);
            case LONG -> LongArrays.scatter(source, rows, count, target);
            case FLOAT -> FloatArrays.scatter(source, rows, count, target);
            case DOUBLE -> DoubleArrays.scatter(source, rows, count, target);
            case REFERENCE -> ReferenceArrays.scatter(source, rows, count, target);
        }
    }

    /** Sets {@code target[base + i] = source[rows[from + i]]} for each i below {@code count}. */
    public void gather(Object source, int[] rows, int from, int count, Object target, int base) {
        switch (this) {
            case BOOLEAN -> BooleanArrays.gather(source, rows, from, count, target, base);
            case BYTE -> ByteArrays.gather(source, rows, from, count, target, base);
            case SHORT -> ShortArrays.gather(source, rows, from, count, target, base);
            case CHAR -> CharArrays.gather(source, rows, from, count, target, base);
            case INT -> IntArrays.gather(source, rows, from, count, target, base);
            case LONG -> LongArrays.gather(source, rows, from, count, target, base);
            case FLOAT -> FloatArrays.gather(source, rows, from, count, target, base);
            case DOUBLE -> DoubleArrays.gather(source, rows, from, count, target, base);
            case REFERENCE -> ReferenceArrays.gather(source, rows, from, count, target, base);
        }
    }

    /** Sets {@code column[targets[i]] = column[sources[i]]} for each i below {@code count}. */
    void relocate(Object column, int[] sources, int[] targets, int count) {
        switch (this) {
            case BOOLEAN -> BooleanArrays.relocate(column, sources, targets, count);
            case BYTE -> ByteArrays.relocate(column, sources, targets, count);
            case SHORT -> ShortArrays.relocate(column, sources, targets, count);
            case CHAR -> CharArrays.relocate(column, sources, targets, count);
            case INT -> IntArrays.relocate(column, sources, targets, count);
            case LONG -> LongArrays.relocate(column, sources, targets, count);
            case FLOAT -> FloatArrays.relocate(column, sources, targets, count);
            case DOUBLE -> DoubleArrays.relocate(column, sources, targets, count);
            case REFERENCE -> ReferenceArrays.relocate(column, sources, targets, count);
        }
    }

    /** Compares two ranges. Objects other than strings must be the same instance. */
    boolean isSame(Object a, int from, Object b, int otherFrom, int count) {
        int to = from + count;
        int otherTo = otherFrom + count;
        return switch (this) {
            case BOOLEAN -> Arrays.equals((boolean[]) a, from, to, (boolean[]) b, otherFrom, otherTo);
            case BYTE -> Arrays.equals((byte[]) a, from, to, (byte[]) b, otherFrom, otherTo);
            case SHORT -> Arrays.equals((short[]) a, from, to, (short[]) b, otherFrom, otherTo);
            case CHAR -> Arrays.equals((char[]) a, from, to, (char[]) b, otherFrom, otherTo);
            case INT -> Arrays.equals((int[]) a, from, to, (int[]) b, otherFrom, otherTo);
            case LONG -> Arrays.equals((long[]) a, from, to, (long[]) b, otherFrom, otherTo);
            case FLOAT -> Arrays.equals((float[]) a, from, to, (float[]) b, otherFrom, otherTo);
            case DOUBLE -> Arrays.equals((double[]) a, from, to, (double[]) b, otherFrom, otherTo);
            case REFERENCE ->
                Arrays.equals((Object[]) a, from, to, (Object[]) b, otherFrom, otherTo, ArrayKind::compareInstances);
        };
    }

    @SuppressWarnings("ReferenceEquality") // whoever holds a mutable object must learn that it was replaced
    private static int compareInstances(@Nullable Object a, @Nullable Object b) {
        return a == b || (a instanceof String text && text.equals(b)) ? 0 : 1;
    }
}
