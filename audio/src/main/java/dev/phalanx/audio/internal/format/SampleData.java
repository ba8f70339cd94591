package dev.phalanx.audio.internal.format;

import java.util.Arrays;

/**
 * A sound as it is kept. It is immutable and all on the heap, so a voice can play it to its end whatever becomes of its
 * file.
 */
public abstract sealed class SampleData permits PcmData, VorbisData {
    public final SampleLayout layout;
    final byte[] bytes;

    SampleData(SampleLayout layout, byte[] bytes) {
        this.layout = layout;
        this.bytes = bytes;
    }

    public abstract SampleReader open();

    /** Whether the other is the same file, read once more. */
    public final boolean isCopyOf(SampleData other) {
        return layout.equals(other.layout) && Arrays.equals(bytes, other.bytes);
    }
}
