package dev.phalanx.audio;

import dev.phalanx.audio.internal.format.PcmData;
import dev.phalanx.audio.internal.format.PcmEncoding;
import dev.phalanx.audio.internal.format.SampleData;
import dev.phalanx.audio.internal.format.SampleLayout;
import dev.phalanx.audio.internal.format.SampleReader;
import dev.phalanx.audio.internal.format.WavWriter;
import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetLoader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleUnaryOperator;

/**
 * The immutable samples of a sound, in mono or stereo, from -1 to 1 with a precision of 16 bits. A <em>frame</em> has
 * one sample for each channel.
 */
public final class Waveform implements Asset {
    /** Reads WAV and Ogg Vorbis files. {@link Audio#install} adds it to an engine's assets. */
    public static final AssetLoader LOADER = new WaveformLoader();

    private static final int GENERATED_RATE = 48_000;
    private static final int MOST_FRAMES = 30 * 60 * GENERATED_RATE;
    private static final int BLOCK_FRAMES = 8192;

    final SampleData data;

    Waveform(SampleData data) {
        this.data = data;
    }

    /**
     * Makes a mono sound of 48,000 frames a second. The function is asked for the sample at each time in seconds, in
     * order, and what is beyond -1 or 1 is clipped.
     */
    public static Waveform generate(double seconds, DoubleUnaryOperator wave) {
        double frames = Math.rint(seconds * GENERATED_RATE);
        if (!(frames >= 1 && frames <= MOST_FRAMES)) {
            throw new IllegalArgumentException(
                    "the length is " + seconds + " seconds, but must be from one frame to 30 minutes");
        }
        ByteBuffer samples = PcmData.littleEndian(new byte[2 * (int) frames]);
        for (int frame = 0; frame < frames; frame++) {
            samples.putShort(checked(wave.applyAsDouble((double) frame / GENERATED_RATE), frame));
        }
        return new Waveform(new PcmData(new SampleLayout(1, GENERATED_RATE, (int) frames), samples));
    }

    /** Copies the samples of one channel, or of the left and the right, which have so many frames a second. */
    public static Waveform of(int rate, float[]... channels) {
        if (rate < 1 || rate > SampleLayout.HIGHEST_RATE) {
            throw new IllegalArgumentException(
                    "the rate is " + rate + ", but must be from 1 to " + SampleLayout.HIGHEST_RATE);
        }
        if (channels.length < 1 || channels.length > 2) {
            throw new IllegalArgumentException("there are " + channels.length + " channels, but must be 1 or 2");
        }
        int frames = channels[0].length;
        if (frames < 1 || frames > MOST_FRAMES || channels[channels.length - 1].length != frames) {
            throw new IllegalArgumentException(
                    "the channels must all have the same number of samples, from 1 to " + MOST_FRAMES);
        }
        ByteBuffer samples = PcmData.littleEndian(new byte[2 * channels.length * frames]);
        for (int frame = 0; frame < frames; frame++) {
            for (float[] channel : channels) {
                samples.putShort(checked(channel[frame], frame));
            }
        }
        return new Waveform(new PcmData(new SampleLayout(channels.length, rate, frames), samples));
    }

    /** 1 or 2. */
    public int channels() {
        return data.layout.channels();
    }

    /** The frames in a second. */
    public int rate() {
        return data.layout.rate();
    }

    /** The length in frames. */
    public int frames() {
        return data.layout.frames();
    }

    /** The length in seconds, at a pitch of 1. */
    public float seconds() {
        return (float) ((double) frames() / rate());
    }

    /** The frame that a loop goes back to; 0 unless the file names another. */
    public int loopStart() {
        return data.layout.loopStart();
    }

    /** The frame before which a loop goes back; {@link #frames} unless the file names another. */
    public int loopEnd() {
        return data.layout.loopEnd();
    }

    /** All samples of a channel, in a new array; 0 is the left. For music this decodes the entire file. */
    public float[] samples(int channel) {
        if (channel < 0 || channel >= channels()) {
            throw new IndexOutOfBoundsException("there is no channel " + channel + " in " + this);
        }
        float[] samples = new float[frames()];
        ShortBuffer block = ShortBuffer.allocate(BLOCK_FRAMES * channels());
        try (SampleReader reader = data.open()) {
            for (int first = 0; first < samples.length; first += BLOCK_FRAMES) {
                int count = reader.read(block.clear(), Math.min(BLOCK_FRAMES, samples.length - first));
                for (int i = 0; i < count; i++) {
                    samples[first + i] = block.get(i * channels() + channel) / PcmEncoding.FULL_SCALE;
                }
            }
        }
        return samples;
    }

    /**
     * Writes a 16-bit WAV file, and its folder if that is missing.
     *
     * @throws UncheckedIOException with the path and the cause
     */
    public void saveWav(Path path) {
        try {
            Path folder = path.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (OutputStream out = Files.newOutputStream(path)) {
                WavWriter.write(data, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + path + ": " + e, e);
        }
    }

    @Override
    public String kind() {
        return "a sound";
    }

    @Override
    public String toString() {
        return "a " + (channels() == 1 ? "mono" : "stereo") + " sound of " + frames() + " frames at " + rate() + " Hz";
    }

    private static short checked(double sample, int frame) {
        if (Double.isNaN(sample)) {
            throw new IllegalArgumentException("the sample of frame " + frame + " is NaN");
        }
        return PcmEncoding.toShort(sample);
    }
}
