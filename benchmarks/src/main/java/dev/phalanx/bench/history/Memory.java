package dev.phalanx.bench.history;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** Where all contestants save to. It keeps its array, and is read without a copy of that. */
final class Memory extends ByteArrayOutputStream {
    InputStream reader() {
        return new ByteArrayInputStream(buf, 0, count);
    }
}
