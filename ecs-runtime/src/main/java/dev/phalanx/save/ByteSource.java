package dev.phalanx.save;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a body. No count is believed before the bytes that it promises have been found to be there. */
@SuppressWarnings("ByteBufferBackingArray") // the window wraps a whole array
final class ByteSource {
    /** Small enough to stay in the processor's cache between the stream, the checksum and the copy. */
    private static final int WINDOW = 1 << 15;

    private final InputStream in;
    private final ByteBuffer window;
    private final Spares spares;

    /** How much of the body has yet to enter the window. */
    private int unread;

    /** The stream's failures come out as {@link UncheckedIOException}. */
    ByteSource(InputStream in, int length, Spares spares) {
        this.in = in;
        this.spares = spares;
        window = Envelope.littleEndian(new byte[Math.min(WINDOW, length)]).limit(0);
        unread = length;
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
        require((long) count * kind.bytes);
        return fill(kind, Array.newInstance(kind.element, count), count);
    }

    /** The same into a spare array, which may be longer. */
    Object getColumn(ColumnKind kind, int rows) {
        require((long) rows * kind.bytes);
        return fill(kind, spares.take(kind.element, rows), rows);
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
        if (left() > 0) {
            throw SaveException.altered(left() + " bytes are left over");
        }
    }

    void require(long count) {
        if (count > left()) {
            throw SaveException.altered("a part of " + count + " bytes is to follow where " + left() + " are left");
        }
    }

    void skipRest() {
        while (unread > 0) {
            window.position(window.limit());
            slide();
        }
    }

    private int left() {
        return window.remaining() + unread;
    }

    private Object fill(ColumnKind kind, Object array, int count) {
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, having(kind.bytes).remaining() / kind.bytes);
            kind.get(window, array, done, part);
            done += part;
        }
        return array;
    }

    private ByteBuffer having(int count) {
        if (count > window.remaining()) {
            require(count);
            slide();
        }
        return window;
    }

    private void slide() {
        int wanted = Math.min(window.compact().remaining(), unread);
        try {
            if (in.readNBytes(window.array(), window.position(), wanted) < wanted) {
                throw Envelope.endedEarly();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        unread -= wanted;
        window.position(window.position() + wanted).flip();
    }
}
