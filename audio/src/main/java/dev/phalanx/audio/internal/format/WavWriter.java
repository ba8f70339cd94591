package dev.phalanx.audio.internal.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;

/** Writes a sound as a 16-bit WAV file, with its loop. */
public final class WavWriter {
    private static final int BLOCK_FRAMES = 8192;
    private static final int SAMPLER_SIZE = 60;

    private WavWriter() {}

    public static void write(SampleData data, OutputStream out) throws IOException {
        SampleLayout layout = data.layout;
        int frameSize = 2 * layout.channels();
        out.write(header(layout, frameSize));
        try (SampleReader reader = data.open()) {
            for (int left = layout.frames(); left > 0; left -= BLOCK_FRAMES) {
                int frames = Math.min(left, BLOCK_FRAMES);
                byte[] block = new byte[frames * frameSize];
                ShortBuffer samples = PcmData.littleEndian(block).asShortBuffer();
                reader.read(samples, frames);
                out.write(block);
            }
        }
    }

    private static byte[] header(SampleLayout layout, int frameSize) {
        int size = layout.frames() * frameSize;
        byte[] bytes = new byte[44 + (layout.hasLoopPoints() ? 8 + SAMPLER_SIZE : 0)];
        ByteBuffer header = PcmData.littleEndian(bytes);
        header.put(ascii("RIFF")).putInt(header.capacity() - 8 + size).put(ascii("WAVE"));
        header.put(ascii("fmt ")).putInt(16).putShort((short) 1).putShort((short) layout.channels());
        header.putInt(layout.rate()).putInt(layout.rate() * frameSize);
        header.putShort((short) frameSize).putShort((short) 16);
        if (layout.hasLoopPoints()) {
            header.put(ascii("smpl")).putInt(SAMPLER_SIZE);
            int body = header.position();
            header.putInt(body + 28, 1).putInt(body + 44, layout.loopStart()).putInt(body + 48, layout.loopEnd() - 1);
            header.position(body + SAMPLER_SIZE);
        }
        header.put(ascii("data")).putInt(size);
        return bytes;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
