package dev.phalanx.save.internal.file;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Collects a body, so that its length is known before a byte is written. Long arrays are only noted, not copied. */
@SuppressWarnings("ByteBufferBackingArray") // each buffer wraps a whole array
final class ByteSink {
    /** Small enough to stay in the processor's cache between the copy, the checksum and the stream. */
    private static final int CHUNK = 1 << 15;

    private static final int LONGEST_COPIED = 1 << 10;

    private record Segment(StoredKind kind, Object array, int from, int count) {}

    private final List<Segment> segments = new ArrayList<>();
    private ByteBuffer buffer = SaveEnvelope.littleEndian(new byte[2 * LONGEST_COPIED]);

    /** Where the buffer's bytes begin that are not yet a segment. */
    private int start;

    private long lengthOfSegments;

    long length() {
        return lengthOfSegments + buffer.position() - start;
    }

    void putByte(int value) {
        ensureRoom(1).put((byte) value);
    }

    void putLong(long value) {
        ensureRoom(Long.BYTES).putLong(value);
    }

    void putDouble(double value) {
        ensureRoom(Double.BYTES).putDouble(value);
    }

    void putBoxed(StoredKind kind, Object value) {
        kind.putBoxed(value, ensureRoom(kind.bytes));
    }

    /** Seven bits a byte, the lowest first. */
    void putCount(int count) {
        int rest = count;
        for (; rest >= 0x80; rest >>>= 7) {
            putByte(rest | 0x80);
        }
        putByte(rest);
    }

    /** The array must not change until the body has been written. */
    void putArray(StoredKind kind, Object array, int count) {
        if ((long) count * kind.bytes <= LONGEST_COPIED) {
            kind.put(array, 0, count, ensureRoom(count * kind.bytes));
        } else {
            endSegment();
            add(new Segment(kind, array, 0, count));
        }
    }

    void putCounted(StoredKind kind, Object array) {
        putCount(Array.getLength(array));
        putArray(kind, array, Array.getLength(array));
    }

    void putAll(ByteSink other) {
        endSegment();
        other.endSegment();
        other.segments.forEach(this::add);
    }

    void writeTo(OutputStream out) throws IOException {
        endSegment();
        ByteBuffer chunk = SaveEnvelope.littleEndian(new byte[(int) Math.min(CHUNK, length() + Long.BYTES)]);
        for (Segment segment : segments) {
            for (int done = 0; done < segment.count(); ) {
                if (chunk.remaining() < Long.BYTES) {
                    out.write(chunk.array(), 0, chunk.position());
                    chunk.clear();
                }
                int count = Math.min(segment.count() - done, chunk.remaining() / segment.kind().bytes);
                segment.kind().put(segment.array(), segment.from() + done, count, chunk);
                done += count;
            }
        }
        out.write(chunk.array(), 0, chunk.position());
    }

    private ByteBuffer ensureRoom(int bytes) {
        if (buffer.remaining() < bytes) {
            endSegment();
            buffer = SaveEnvelope.littleEndian(new byte[Math.min(CHUNK, 2 * buffer.capacity())]);
            start = 0;
        }
        return buffer;
    }

    private void endSegment() {
        add(new Segment(StoredKind.BYTE, buffer.array(), start, buffer.position() - start));
        start = buffer.position();
    }

    private void add(Segment segment) {
        segments.add(segment);
        lengthOfSegments += (long) segment.count() * segment.kind().bytes;
        if (lengthOfSegments > SaveEnvelope.LONGEST_BODY) {
            throw SaveFailure.unsavable("a save holds at most " + SaveEnvelope.LONGEST_BODY + " bytes");
        }
    }
}
