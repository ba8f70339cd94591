package dev.phalanx.audio.internal.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;

/** Uncompressed samples. Those of a WAV file stay where they are among its bytes. */
public final class PcmData extends SampleData {
    private final int offset;
    private final PcmEncoding encoding;

    /** Takes over 16-bit samples in a buffer from {@link #littleEndian}. */
    public PcmData(SampleLayout layout, ByteBuffer samples) {
        this(layout, samples.array(), samples.arrayOffset(), PcmEncoding.SIGNED_16);
    }

    PcmData(SampleLayout layout, byte[] bytes, int offset, PcmEncoding encoding) {
        super(layout, bytes);
        this.offset = offset;
        this.encoding = encoding;
    }

    public static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public SampleReader open() {
        ByteBuffer in = littleEndian(bytes);
        return new SampleReader() {
            private int next;

            @Override
            public int read(ShortBuffer out, int frames) {
                int count = Math.min(frames, layout.frames() - next);
                int at = offset + next * layout.channels() * encoding.bytes;
                for (int left = count * layout.channels(); left > 0; left--, at += encoding.bytes) {
                    out.put(encoding.decode(in, at));
                }
                next += count;
                return count;
            }

            @Override
            public void seek(int frame) {
                next = Math.min(frame, layout.frames());
            }
        };
    }
}
