package dev.phalanx.save.internal.file;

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

    /** How much of the body has yet to enter the window. */
    private int unread;

    /** The stream's failures come out as {@link UncheckedIOException}. */
    ByteSource(InputStream in, int length) {
        this.in = in;
        window = SaveEnvelope.littleEndian(new byte[Math.min(WINDOW, length)]).limit(0);
        unread = length;
    }

    int getByte() {
        return ensureAvailable(1).get() & 0xFF;
    }

    boolean getBoolean() {
        int value = getByte();
        if (value > 1) {
            throw SaveFailure.altered(value + " stands where 0 or 1 belongs");
        }
        return value == 1;
    }

    long getLong() {
        return ensureAvailable(Long.BYTES).getLong();
    }

    double getDouble() {
        return ensureAvailable(Double.BYTES).getDouble();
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
        throw SaveFailure.altered("a count is too large");
    }

    Object getArray(StoredKind kind, int count) {
        require((long) count * kind.bytes);
        Object array = Array.newInstance(kind.element, count);
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, ensureAvailable(kind.bytes).remaining() / kind.bytes);
            kind.get(window, array, done, part);
            done += part;
        }
        return array;
    }

    Object getBoxed(StoredKind kind) {
        return kind.getBoxed(ensureAvailable(kind.bytes));
    }

    long[] getLongs() {
        return (long[]) getArray(StoredKind.LONG, getCount());
    }

    /** Each item must take at least a byte. The list grows with the items that are really read. */
    <T extends @Nullable Object> List<T> getList(Supplier<T> item) {
        List<T> items = new ArrayList<>(0);
        for (int left = getCount(); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    void requireEnd() {
        if (remaining() > 0) {
            throw SaveFailure.altered(remaining() + " bytes are left over");
        }
    }

    void require(long count) {
        if (count > remaining()) {
            throw SaveFailure.altered("a part of " + count + " bytes is to follow where " + remaining() + " are left");
        }
    }

    void skipRest() {
        while (unread > 0) {
            window.position(window.limit());
            refillWindow();
        }
    }

    private int remaining() {
        return window.remaining() + unread;
    }

    private ByteBuffer ensureAvailable(int count) {
        if (count > window.remaining()) {
            require(count);
            refillWindow();
        }
        return window;
    }

    private void refillWindow() {
        int wanted = Math.min(window.compact().remaining(), unread);
        try {
            if (in.readNBytes(window.array(), window.position(), wanted) < wanted) {
                throw SaveEnvelope.endedEarly();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        unread -= wanted;
        window.position(window.position() + wanted).flip();
    }
}
