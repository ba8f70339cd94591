package dev.phalanx.audio.internal.device;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGetError;
import static org.lwjgl.openal.AL11.alBufferiv;
import static org.lwjgl.openal.SOFTLoopPoints.AL_LOOP_POINTS_SOFT;

import dev.phalanx.audio.internal.format.SampleData;
import dev.phalanx.audio.internal.format.SampleLayout;
import dev.phalanx.audio.internal.format.SampleReader;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * OpenAL's copies of the short sounds. A copy goes when nothing has played it for a while, so the cache needs no news
 * of files that are unloaded or replaced.
 */
final class BufferCache {
    private static final double SECONDS_KEPT = 30;

    static final class Entry {
        final int name = alGenBuffers();
        private final SampleData data;
        private int users;
        private double idle;

        private Entry(SampleData data) {
            this.data = data;
        }

        void release() {
            users--;
            idle = 0;
        }
    }

    private final IdentityHashMap<SampleData, Entry> byData = new IdentityHashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    /** Copies the samples before the position of a buffer from {@link ShortBuffer#allocate}. */
    static void fill(int buffer, SampleLayout layout, ShortBuffer samples) {
        short[] used = samples.hasRemaining() ? Arrays.copyOf(samples.array(), samples.position()) : samples.array();
        alBufferData(buffer, layout.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, used, layout.rate());
    }

    /** Null if OpenAL has no memory for it. */
    @Nullable
    Entry acquire(SampleData data) {
        Entry entry = byData.get(data);
        if (entry == null) {
            entry = upload(data);
        }
        if (entry != null) {
            entry.users++;
        }
        return entry;
    }

    void age(double seconds) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            entry.idle += seconds;
            if (entry.users == 0 && entry.idle > SECONDS_KEPT) {
                alDeleteBuffers(entry.name);
                byData.remove(entry.data);
                entries.remove(i);
            }
        }
    }

    void clear() {
        age(Double.POSITIVE_INFINITY);
    }

    private @Nullable Entry upload(SampleData data) {
        SampleLayout layout = data.layout;
        ShortBuffer samples = ShortBuffer.allocate(layout.frames() * layout.channels());
        try (SampleReader reader = data.open()) {
            reader.read(samples, layout.frames());
        }
        alGetError();
        Entry entry = new Entry(data);
        fill(entry.name, layout, samples);
        if (alGetError() != AL_NO_ERROR) {
            alDeleteBuffers(entry.name);
            return null;
        }
        alBufferiv(entry.name, AL_LOOP_POINTS_SOFT, new int[] {layout.loopStart(), layout.loopEnd()});
        byData.put(data, entry);
        entries.add(entry);
        return entry;
    }
}
