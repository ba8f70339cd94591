package dev.phalanx.audio.internal.mix;

import static dev.phalanx.audio.internal.device.OpenAlOutput.OFFSCREEN_RATE;

import dev.phalanx.audio.internal.device.OpenAlOutput;
import dev.phalanx.audio.internal.format.PcmData;
import dev.phalanx.audio.internal.format.PcmEncoding;
import dev.phalanx.audio.internal.format.SampleLayout;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Mixes as much sound as each frame is long, on the engine's thread, so the same frames give the same samples. */
public final class OffscreenMix implements MixDriver {
    /** Fades move once in each slice. */
    private static final int SLICE_FRAMES = 400;

    private static final int FRAME_BYTES = 4;
    private static final float LONGEST_FRAME = 60;
    private static final int MOST_RECORDED_BYTES = 30 * 60 * OFFSCREEN_RATE * FRAME_BYTES;

    private final Mixer mixer;
    private final @Nullable OpenAlOutput output;
    private final float[] slice = new float[2 * SLICE_FRAMES];

    /** What rounding has left over, in frames. */
    private double owed;

    private @Nullable ByteBuffer recording;

    public OffscreenMix(Mixer mixer) {
        this.mixer = mixer;
        output = openOutput();
        mixer.setOutput(output);
    }

    public boolean isRecording() {
        return recording != null;
    }

    public void startRecording() {
        recording = PcmData.littleEndian(new byte[OFFSCREEN_RATE * FRAME_BYTES]);
    }

    /** Null if nothing has been mixed since the start. */
    public @Nullable PcmData stopRecording() {
        ByteBuffer taken = recording;
        recording = null;
        if (taken == null || taken.position() == 0) {
            return null;
        }
        return new PcmData(new SampleLayout(2, OFFSCREEN_RATE, taken.position() / FRAME_BYTES), taken);
    }

    @Override
    public void endFrame(float seconds) {
        owed += Math.min(seconds, LONGEST_FRAME) * (double) OFFSCREEN_RATE;
        int frames = (int) Math.round(owed);
        owed -= frames;
        try {
            mixer.tick(0);
            for (int left = frames; left > 0; left -= SLICE_FRAMES) {
                int count = Math.min(left, SLICE_FRAMES);
                if (output != null) {
                    output.render(slice, count);
                }
                record(count);
                mixer.tick((double) count / OFFSCREEN_RATE);
            }
        } finally {
            if (output != null) {
                output.leave();
            }
        }
    }

    @Override
    public void close() {
        mixer.setOutput(null);
        if (output != null) {
            output.close();
        }
    }

    private void record(int frames) {
        ByteBuffer out = recording;
        if (out == null || out.position() == MOST_RECORDED_BYTES) {
            return;
        }
        if (out.remaining() < frames * FRAME_BYTES && out.capacity() < MOST_RECORDED_BYTES) {
            byte[] grown = new byte[Math.min(MOST_RECORDED_BYTES, 2 * out.capacity())];
            out = PcmData.littleEndian(grown).put(out.flip());
            recording = out;
        }
        for (int i = 0; i < 2 * frames && out.hasRemaining(); i++) {
            out.putShort(PcmEncoding.toShort(slice[i]));
        }
        if (out.position() == MOST_RECORDED_BYTES) {
            MixDriver.warn("the recording has reached its limit of 30 minutes, and the rest is left out");
        }
    }

    private static @Nullable OpenAlOutput openOutput() {
        try {
            OpenAlOutput opened = OpenAlOutput.openOffscreen();
            opened.leave();
            return opened;
        } catch (RuntimeException | LinkageError e) {
            MixDriver.warnOfSilence(e);
            return null;
        }
    }
}
