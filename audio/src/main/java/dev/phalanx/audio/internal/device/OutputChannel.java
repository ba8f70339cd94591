package dev.phalanx.audio.internal.device;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceRewind;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import dev.phalanx.audio.internal.format.SampleData;
import org.jspecify.annotations.Nullable;

/** One of OpenAL's sources, which plays a short sound from a shared buffer or a long one from a queue of its own. */
public final class OutputChannel {
    /** Of AL_SOFT_source_panning. It turns down the far side, and leaves the near one as it is. */
    private static final int AL_PAN_SOFT = 0x19ED;

    final AlSource source;
    private final BufferCache buffers;
    private @Nullable SampleData data;
    private BufferCache.@Nullable Entry buffer;
    private @Nullable StreamQueue stream;
    private double position;

    // What the source has, so that a steady voice makes no call.
    private float gain = 1;
    private float pitch = 1;
    private float pan;

    OutputChannel(AlSource source, BufferCache buffers) {
        this.source = source;
        this.buffers = buffers;
    }

    public @Nullable SampleData data() {
        return data;
    }

    /** The frame that it had reached at the last {@link #follow}. */
    public double position() {
        return position;
    }

    public void set(float newGain, float newPitch, float newPan) {
        if (newGain != gain) {
            gain = newGain;
            alSourcef(source.name, AL_GAIN, gain);
        }
        if (newPitch != pitch) {
            pitch = newPitch;
            alSourcef(source.name, AL_PITCH, pitch);
        }
        if (newPan != pan) {
            pan = newPan;
            alSourcef(source.name, AL_PAN_SOFT, pan);
        }
    }

    public void start() {
        alSourcePlay(source.name);
    }

    /** Notes how far it has come, and feeds a stream. Returns false if the sound has ended. */
    public boolean follow() {
        if (stream != null) {
            boolean playing = stream.feed();
            position = stream.position();
            return playing;
        }
        // In this order, because a source that has ended is back at 0.
        int offset = source.get(AL_SAMPLE_OFFSET);
        boolean playing = source.isPlaying();
        position = playing ? offset : position;
        return playing;
    }

    /** Returns false if there is no memory for it. */
    boolean load(SampleData sound, int frame, boolean looping) {
        boolean streamed = sound.layout.isStreamed();
        alSourcei(source.name, AL_LOOPING, looping && !streamed ? AL_TRUE : AL_FALSE);
        if (streamed) {
            stream = new StreamQueue(source, sound, frame, looping);
        } else {
            buffer = buffers.acquire(sound);
            if (buffer == null) {
                return false;
            }
            alSourcei(source.name, AL_BUFFER, buffer.name);
            alSourcei(source.name, AL_SAMPLE_OFFSET, frame);
        }
        data = sound;
        position = frame;
        return true;
    }

    /** OpenAL fades the last samples out, so this makes no click. */
    void unload() {
        alSourceRewind(source.name);
        alSourcei(source.name, AL_BUFFER, 0);
        if (buffer != null) {
            buffer.release();
        }
        if (stream != null) {
            stream.close();
        }
        data = null;
        buffer = null;
        stream = null;
    }
}
