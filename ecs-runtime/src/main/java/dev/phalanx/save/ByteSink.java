package dev.phalanx.save;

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

    private record Piece(ColumnKind kind, Object array, int from, int count) {}

    private final List<Piece> pieces = new ArrayList<>();
    private ByteBuffer buffer = Envelope.littleEndian(new byte[2 * LONGEST_COPIED]);

    /** Where the buffer's bytes begin that are not yet a piece. */
    private int start;

    private long lengthOfPieces;

    long length() {
        return lengthOfPieces + buffer.position() - start;
    }

    void putByte(int value) {
        room(1).put((byte) value);
    }

    void putLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    void putDouble(double value) {
        room(Double.BYTES).putDouble(value);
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
    void putArray(ColumnKind kind, Object array, int count) {
        if ((long) count * kind.bytes <= LONGEST_COPIED) {
            kind.put(array, 0, count, room(count * kind.bytes));
        } else {
            endPiece();
            add(new Piece(kind, array, 0, count));
        }
    }

    void putCounted(ColumnKind kind, Object array) {
        putCount(Array.getLength(array));
        putArray(kind, array, Array.getLength(array));
    }

    void putAll(ByteSink other) {
        endPiece();
        other.endPiece();
        other.pieces.forEach(this::add);
    }

    void writeTo(OutputStream out) throws IOException {
        endPiece();
        ByteBuffer chunk = Envelope.littleEndian(new byte[(int) Math.min(CHUNK, length() + Long.BYTES)]);
        for (Piece piece : pieces) {
            for (int done = 0; done < piece.count(); ) {
                if (chunk.remaining() < Long.BYTES) {
                    out.write(chunk.array(), 0, chunk.position());
                    chunk.clear();
                }
                int count = Math.min(piece.count() - done, chunk.remaining() / piece.kind().bytes);
                piece.kind().put(piece.array(), piece.from() + done, count, chunk);
                done += count;
            }
        }
        out.write(chunk.array(), 0, chunk.position());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            endPiece();
            buffer = Envelope.littleEndian(new byte[Math.min(CHUNK, 2 * buffer.capacity())]);
            start = 0;
        }
        return buffer;
    }

    private void endPiece() {
        add(new Piece(ColumnKind.BYTE, buffer.array(), start, buffer.position() - start));
        start = buffer.position();
    }

    private void add(Piece piece) {
        pieces.add(piece);
        lengthOfPieces += (long) piece.count() * piece.kind().bytes;
        if (lengthOfPieces > Envelope.LONGEST_BODY) {
            throw new SaveException(
                    SaveException.Reason.UNSAVABLE, "a save holds at most " + Envelope.LONGEST_BODY + " bytes");
        }
    }
}
