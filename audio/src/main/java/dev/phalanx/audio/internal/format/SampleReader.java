package dev.phalanx.audio.internal.format;

import java.nio.ShortBuffer;

/** Decodes a sound to 16-bit samples, on one thread at a time. */
public interface SampleReader extends AutoCloseable {
    /** Appends up to so many frames to the buffer, and returns their number. Fewer means that the sound has ended. */
    int read(ShortBuffer out, int frames);

    void seek(int frame);

    @Override
    default void close() {}
}
