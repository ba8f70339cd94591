package dev.phalanx.save.internal.file;

import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** What a stored column holds, with its code in files and its bulk copies. */
public enum StoredKind {
    BOOLEAN(1, boolean.class, 1),
    BYTE(2, byte.class, 1),
    SHORT(3, short.class, 2),
    CHAR(4, char.class, 2),
    INT(5, int.class, 4),
    LONG(6, long.class, 8),
    FLOAT(7, float.class, 4),
    DOUBLE(8, double.class, 8),
    ENTITY(9, long.class, 8),

    /** Objects, each of at least one byte. */
    VALUE(10, Object.class, 1);

    private static final List<StoredKind> ALL = List.of(values());
    private static final Map<Class<?>, Class<?>> PRIMITIVES = ALL.stream()
            .<Class<?>>map(kind -> kind.element)
            .distinct()
            .collect(Collectors.toMap(type -> MethodType.methodType(type).wrap().returnType(), type -> type));

    final int code;
    final Class<?> element;
    final int bytes;

    StoredKind(int code, Class<?> element, int bytes) {
        this.code = code;
        this.element = element;
        this.bytes = bytes;
    }

    public static StoredKind of(Class<?> type) {
        for (StoredKind kind : ALL) {
            if (kind.element == type) {
                return kind;
            }
        }
        return VALUE;
    }

    static StoredKind withCode(int code, StoredKind last) {
        if (code < 1 || code > last.code) {
            throw SaveFailure.altered(code + " is no kind of value");
        }
        return ALL.get(code - 1);
    }

    /** The primitive of a box; any other class as it is. */
    public static Class<?> unboxed(Class<?> type) {
        return PRIMITIVES.getOrDefault(type, type);
    }

    /** Copies from a primitive array to a buffer that has room. */
    void put(Object array, int from, int count, ByteBuffer out) {
        int start = out.position();
        switch (this) {
            case BOOLEAN -> {
                for (int i = from; i < from + count; i++) {
                    out.put((byte) (((boolean[]) array)[i] ? 1 : 0));
                }
            }
            case BYTE -> out.put((byte[]) array, from, count);
            case SHORT -> out.asShortBuffer().put((short[]) array, from, count);
            case CHAR -> out.asCharBuffer().put((char[]) array, from, count);
            case INT -> out.asIntBuffer().put((int[]) array, from, count);
            case LONG, ENTITY -> out.asLongBuffer().put((long[]) array, from, count);
            case FLOAT -> out.asFloatBuffer().put((float[]) array, from, count);
            case DOUBLE -> out.asDoubleBuffer().put((double[]) array, from, count);
            case VALUE -> throw new IllegalStateException("objects are written one by one");
        }
        out.position(start + count * bytes);
    }

    /** Copies from a buffer that has enough left to a primitive array. */
    void get(ByteBuffer in, Object array, int from, int count) {
        int start = in.position();
        switch (this) {
            case BOOLEAN -> {
                for (int i = from; i < from + count; i++) {
                    ((boolean[]) array)[i] = in.get() != 0;
                }
            }
            case BYTE -> in.get((byte[]) array, from, count);
            case SHORT -> in.asShortBuffer().get((short[]) array, from, count);
            case CHAR -> in.asCharBuffer().get((char[]) array, from, count);
            case INT -> in.asIntBuffer().get((int[]) array, from, count);
            case LONG, ENTITY -> in.asLongBuffer().get((long[]) array, from, count);
            case FLOAT -> in.asFloatBuffer().get((float[]) array, from, count);
            case DOUBLE -> in.asDoubleBuffer().get((double[]) array, from, count);
            case VALUE -> throw new IllegalStateException("objects are read one by one");
        }
        in.position(start + count * bytes);
    }

    /** Writes one boxed primitive to a buffer that has room. */
    void putBoxed(Object value, ByteBuffer out) {
        switch (this) {
            case BOOLEAN -> out.put((byte) ((Boolean) value ? 1 : 0));
            case BYTE -> out.put((Byte) value);
            case SHORT -> out.putShort((Short) value);
            case CHAR -> out.putChar((Character) value);
            case INT -> out.putInt((Integer) value);
            case LONG, ENTITY -> out.putLong((Long) value);
            case FLOAT -> out.putFloat((Float) value);
            case DOUBLE -> out.putDouble((Double) value);
            case VALUE -> throw new IllegalStateException("an object is no primitive");
        }
    }

    /** Reads one primitive from a buffer that has enough left. */
    Object getBoxed(ByteBuffer in) {
        return switch (this) {
            case BOOLEAN -> in.get() != 0;
            case BYTE -> in.get();
            case SHORT -> in.getShort();
            case CHAR -> in.getChar();
            case INT -> in.getInt();
            case LONG, ENTITY -> in.getLong();
            case FLOAT -> in.getFloat();
            case DOUBLE -> in.getDouble();
            case VALUE -> throw new IllegalStateException("an object is no primitive");
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
