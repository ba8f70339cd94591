package dev.phalanx.ecs.internal.type;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a column holds, with the array operations that must be written per element type to be fast. */
public enum Kind {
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

    Kind(Class<?> element) {
        this.element = element;
    }

    public static Kind of(Class<?> type) {
        for (Kind kind : values()) {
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

    /** Sets {@code target[rows[i]] = source[i]} for each i below {@code count}. */
    public void scatter(Object source, int[] rows, int count, Object target) {
        switch (this) {
            case BOOLEAN -> {
                boolean[] in = (boolean[]) source;
                boolean[] out = (boolean[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case BYTE -> {
                byte[] in = (byte[]) source;
                byte[] out = (byte[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case SHORT -> {
                short[] in = (short[]) source;
                short[] out = (short[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case CHAR -> {
                char[] in = (char[]) source;
                char[] out = (char[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case INT -> {
                int[] in = (int[]) source;
                int[] out = (int[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case LONG -> {
                long[] in = (long[]) source;
                long[] out = (long[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case FLOAT -> {
                float[] in = (float[]) source;
                float[] out = (float[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case DOUBLE -> {
                double[] in = (double[]) source;
                double[] out = (double[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
            case REFERENCE -> {
                Object[] in = (Object[]) source;
                Object[] out = (Object[]) target;
                for (int i = 0; i < count; i++) {
                    out[rows[i]] = in[i];
                }
            }
        }
    }

    /** Sets {@code target[base + i] = source[rows[from + i]]} for each i below {@code count}. */
    public void gather(Object source, int[] rows, int from, int count, Object target, int base) {
        switch (this) {
            case BOOLEAN -> {
                boolean[] in = (boolean[]) source;
                boolean[] out = (boolean[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case BYTE -> {
                byte[] in = (byte[]) source;
                byte[] out = (byte[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case SHORT -> {
                short[] in = (short[]) source;
                short[] out = (short[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case CHAR -> {
                char[] in = (char[]) source;
                char[] out = (char[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case INT -> {
                int[] in = (int[]) source;
                int[] out = (int[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case LONG -> {
                long[] in = (long[]) source;
                long[] out = (long[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case FLOAT -> {
                float[] in = (float[]) source;
                float[] out = (float[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case DOUBLE -> {
                double[] in = (double[]) source;
                double[] out = (double[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
            case REFERENCE -> {
                Object[] in = (Object[]) source;
                Object[] out = (Object[]) target;
                for (int i = 0; i < count; i++) {
                    out[base + i] = in[rows[from + i]];
                }
            }
        }
    }

    /** Sets {@code column[targets[i]] = column[sources[i]]} for each i below {@code count}. */
    void relocate(Object column, int[] sources, int[] targets, int count) {
        switch (this) {
            case BOOLEAN -> {
                boolean[] values = (boolean[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case BYTE -> {
                byte[] values = (byte[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case SHORT -> {
                short[] values = (short[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case CHAR -> {
                char[] values = (char[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case INT -> {
                int[] values = (int[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case LONG -> {
                long[] values = (long[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case FLOAT -> {
                float[] values = (float[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case DOUBLE -> {
                double[] values = (double[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
            case REFERENCE -> {
                Object[] values = (Object[]) column;
                for (int i = 0; i < count; i++) {
                    values[targets[i]] = values[sources[i]];
                }
            }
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
                Arrays.equals((Object[]) a, from, to, (Object[]) b, otherFrom, otherTo, Kind::compareInstances);
        };
    }

    @SuppressWarnings("ReferenceEquality") // whoever holds a mutable object must learn that it was replaced
    private static int compareInstances(@Nullable Object a, @Nullable Object b) {
        return a == b || (a instanceof String text && text.equals(b)) ? 0 : 1;
    }
}
