package dev.phalanx.save;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a body. No count is believed before the bytes that it promises have been found to be there. */
final class ByteSource {
    private final ByteBuffer bytes;
    private final Spares spares;

    ByteSource(ByteBuffer bytes, Spares spares) {
        this.bytes = bytes;
        this.spares = spares;
    }

    int getByte() {
        return having(1).get() & 0xFF;
    }

    boolean getBoolean() {
        int value = getByte();
        if (value > 1) {
            throw SaveException.altered(value + " stands where 0 or 1 belongs");
        }
        return value == 1;
    }

    long getLong() {
        return having(Long.BYTES).getLong();
    }

    double getDouble() {
        return having(Double.BYTES).getDouble();
    }

    int getCount() {
        long count = 0;
        for (int shift = 0; shift < 35; shift += 7) {
            int next = getByte();
            count |= (long) (next & 0x7F) << shift;
            if (count > Integer.MAX_VALUE) {
                break;
            }
            if (next < 0x80) {
                return (int) count;
            }
        }
        throw SaveException.altered("a count is too large");
    }

    Object getArray(ColumnKind kind, int count) {
        return kind.get(having((long) count * kind.bytes), Array.newInstance(kind.element, count), count);
    }

    /** The same into a spare array, which may be longer. */
    Object getColumn(ColumnKind kind, int rows) {
        return kind.get(having((long) rows * kind.bytes), spares.take(kind.element, rows), rows);
    }

    long[] getLongs() {
        return (long[]) getArray(ColumnKind.LONG, getCount());
    }

    /** Each item must take at least a byte. The list grows with the items that are really read. */
    <T extends @Nullable Object> List<T> getList(Supplier<T> item) {
        List<T> items = new ArrayList<>(0);
        for (int left = getCount(); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    /** An entry of a table that came earlier. */
    <T> T getEntry(List<T> table, String what) {
        return entry(table, getCount(), what);
    }

    static <T> T entry(List<T> table, int index, String what) {
        if (index >= table.size()) {
            throw SaveException.altered("it refers to " + what + " " + index + ", but has only " + table.size());
        }
        return table.get(index);
    }

    void requireEnd() {
        if (bytes.hasRemaining()) {
            throw SaveException.altered(bytes.remaining() + " bytes are left over");
        }
    }

    ByteBuffer having(long count) {
        if (count > bytes.remaining()) {
            throw SaveException.altered(
                    "a part of " + count + " bytes is to follow where " + bytes.remaining() + " are left");
        }
        return bytes;
    }
}
