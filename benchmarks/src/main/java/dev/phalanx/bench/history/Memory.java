package dev.phalanx.bench.history;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** Where all contestants save to. It keeps its array, and is read without a copy of that. */
final class Memory extends ByteArrayOutputStream {
    InputStream reader() {
        return new ByteArrayInputStream(buf, 0, count);
    }

    /** Copies all that was written, as reading the stream would, and tells how much that is. */
    int readInto(byte[] bytes) {
        System.arraycopy(buf, 0, bytes, 0, count);
        return count;
    }
}
