package dev.phalanx.audio.internal.device;

import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_MAX_GAIN;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alDisable;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alIsSource;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetIntegerv;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTOutputMode.ALC_OUTPUT_MODE_SOFT;
import static org.lwjgl.openal.SOFTOutputMode.ALC_STEREO_BASIC_SOFT;
import static org.lwjgl.openal.SOFTSourceSpatialize.AL_SOURCE_SPATIALIZE_SOFT;
import static org.lwjgl.openal.SOFTXHoldOnDisconnect.AL_STOP_SOURCES_ON_DISCONNECT_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.phalanx.audio.internal.format.SampleData;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCapabilities;

/**
 * An open device with its context. The context is only ever current on one thread and never for the process, so several
 * engines, and a game's own use of OpenAL, do not meet.
 */
public final class OpenAlOutput implements AutoCloseable {
    public static final int OFFSCREEN_RATE = 48_000;

    /** Of AL_SOFT_source_panning, which LWJGL's OpenAL Soft has but LWJGL does not name. */
    private static final int AL_PANNING_ENABLED_SOFT = 0x19EC;

    private static final float HIGHEST_GAIN = 1000;

    private final long device;
    private final long context;
    private final ALCapabilities capabilities;
    private final int[] connected = new int[1];
    private final BufferCache buffers = new BufferCache();
    private final List<OutputChannel> channels = new ArrayList<>();
    private final List<OutputChannel> idle = new ArrayList<>();

    private OpenAlOutput(long device, long context) {
        this.device = device;
        this.context = context;
        alcSetThreadContext(context);
        capabilities = AL.createCapabilities(ALC.createCapabilities(device));
        // Sources then keep their positions when the device is unplugged.
        alDisable(AL_STOP_SOURCES_ON_DISCONNECT_SOFT);
    }

    /** The system's default device, or null if there is none. */
    static @Nullable OpenAlOutput openDefault() {
        // Plain stereo, because what OpenAL does for headphones is meant for three dimensions.
        return open(
                alcOpenDevice((ByteBuffer) null),
                new int[] {ALC_OUTPUT_MODE_SOFT, ALC_STEREO_BASIC_SOFT, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
    }

    /** An output that plays nothing, and mixes when {@link #render} is called. */
    public static OpenAlOutput openOffscreen() {
        OpenAlOutput output = open(alcLoopbackOpenDeviceSOFT((ByteBuffer) null), new int[] {
            ALC_OUTPUT_MODE_SOFT,
            ALC_STEREO_BASIC_SOFT,
            ALC_OUTPUT_LIMITER_SOFT,
            ALC_TRUE,
            ALC_FREQUENCY,
            OFFSCREEN_RATE,
            ALC_FORMAT_CHANNELS_SOFT,
            ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT,
            ALC_FLOAT_SOFT,
            0
        });
        if (output == null) {
            throw new IllegalStateException("OpenAL has no loopback device");
        }
        return output;
    }

    private static @Nullable OpenAlOutput open(long device, int[] attributes) {
        if (device == NULL) {
            return null;
        }
        long context = alcCreateContext(device, attributes);
        if (context == NULL) {
            alcCloseDevice(device);
            return null;
        }
        return new OpenAlOutput(device, context);
    }

    /** Comes before any other call on a thread. */
    public void enter() {
        alcSetThreadContext(context);
        AL.setCurrentThread(capabilities);
    }

    public void leave() {
        alcSetThreadContext(NULL);
        AL.setCurrentThread(null);
    }

    public boolean isConnected() {
        alcGetIntegerv(device, ALC_CONNECTED, connected);
        return connected[0] == ALC_TRUE;
    }

    /** A channel that is ready to play this from a frame on, or null if OpenAL has no room for it. */
    public @Nullable OutputChannel take(SampleData data, int frame, boolean looping) {
        OutputChannel channel = idle.isEmpty() ? newChannel() : idle.remove(idle.size() - 1);
        if (channel != null && !channel.load(data, frame, looping)) {
            idle.add(channel);
            return null;
        }
        return channel;
    }

    public void release(OutputChannel channel) {
        channel.unload();
        idle.add(channel);
    }

    /** Lets time pass for the buffers that nothing plays. */
    public void age(double seconds) {
        buffers.age(seconds);
    }

    /** Mixes so many frames of an offscreen output, left and right in turn. */
    public void render(float[] samples, int frames) {
        alcRenderSamplesSOFT(device, samples, frames);
    }

    @Override
    public void close() {
        enter();
        for (OutputChannel channel : channels) {
            channel.unload();
            alDeleteSources(channel.source.name);
        }
        buffers.clear();
        leave();
        alcDestroyContext(context);
        alcCloseDevice(device);
    }

    /** Each goes straight to the two speakers, so that at a volume of 1 a sound comes out with its own samples. */
    private @Nullable OutputChannel newChannel() {
        int source = alGenSources();
        if (!alIsSource(source)) {
            return null;
        }
        alSourcei(source, AL_PANNING_ENABLED_SOFT, AL_TRUE);
        alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
        alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, AL_FALSE);
        alSourcef(source, AL_MAX_GAIN, HIGHEST_GAIN);
        OutputChannel channel = new OutputChannel(new AlSource(source), buffers);
        channels.add(channel);
        return channel;
    }
}
