package dev.phalanx.audio.internal.device;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import dev.phalanx.audio.internal.format.SampleData;
import dev.phalanx.audio.internal.format.SampleLayout;
import dev.phalanx.audio.internal.format.SampleReader;
import java.nio.ShortBuffer;

/**
 * Keeps two seconds of a long sound queued on a source. OpenAL's own thread plays them, so they also last through a
 * pause of the garbage collector. A loop goes round in the middle of a buffer, and so has no gap.
 */
final class StreamQueue {
    private static final int BUFFERS_A_SECOND = 10;
    private static final int BUFFERS = 2 * BUFFERS_A_SECOND;
    private static final int SMALLEST_BUFFER = 1024;

    /** The game may be waiting for the mixer, so a queue is filled over several turns. */
    private static final int BUFFERS_A_TURN = 3;

    /** OpenAL fades a sound in over so many frames if it starts in the middle, but cannot tell that of a queue. */
    private static final int FADE_IN_FRAMES = 64;

    private final AlSource source;
    private final SampleLayout layout;
    private final SampleReader reader;
    private final boolean looping;
    private final int bufferFrames;
    private final ShortBuffer samples;

    /** A ring, of which {@link #queued} from {@link #oldest} on are on the source. */
    private final int[] buffers = new int[BUFFERS];

    private int oldest;
    private int queued;

    /** The frame at which the oldest buffer begins, counted on through the turns of a loop. */
    private long head;

    private int nextFrame;
    private boolean exhausted;
    private boolean fadesIn;

    StreamQueue(AlSource source, SampleData data, int frame, boolean looping) {
        this.source = source;
        this.looping = looping;
        layout = data.layout;
        bufferFrames = Math.max(SMALLEST_BUFFER, layout.rate() / BUFFERS_A_SECOND);
        reader = data.open();
        samples = ShortBuffer.allocate(bufferFrames * layout.channels());
        alGenBuffers(buffers);
        head = frame;
        fadesIn = frame > 0;
        seek(frame);
        fill();
    }

    /** Returns false when all has been played. */
    boolean feed() {
        // Asked first: a source that stops after this is found in the next turn, with all its buffers played.
        boolean stopped = !source.isPlaying();
        for (int played = source.get(AL_BUFFERS_PROCESSED); played > 0; played--) {
            source.unqueue();
            oldest = (oldest + 1) % BUFFERS;
            queued--;
            head += bufferFrames;
        }
        fill();
        if (stopped && queued > 0) {
            alSourcePlay(source.name);
        }
        return queued > 0;
    }

    double position() {
        long frame = head + source.get(AL_SAMPLE_OFFSET);
        return looping ? layout.wrapped((double) frame) : (double) frame;
    }

    /** The source must have let go of the buffers. */
    void close() {
        alDeleteBuffers(buffers);
        reader.close();
    }

    private void fill() {
        for (int turn = 0; turn < BUFFERS_A_TURN && queued < BUFFERS && !exhausted; turn++) {
            decodeBuffer();
            if (fadesIn) {
                fadeIn();
            }
            if (samples.position() > 0) {
                int buffer = buffers[(oldest + queued) % BUFFERS];
                BufferCache.fill(buffer, layout, samples);
                source.queue(buffer);
                queued++;
            }
        }
    }

    private void fadeIn() {
        fadesIn = false;
        for (int i = 0; i < Math.min(samples.position(), FADE_IN_FRAMES * layout.channels()); i++) {
            int frame = i / layout.channels();
            samples.put(i, (short) (samples.get(i) * frame / FADE_IN_FRAMES));
        }
    }

    private void decodeBuffer() {
        samples.clear();
        int end = looping ? layout.loopEnd() : layout.frames();
        for (int left = bufferFrames; left > 0 && !exhausted; ) {
            int count = reader.read(samples, Math.min(left, end - nextFrame));
            left -= count;
            nextFrame += count;
            if (count == 0) {
                // A loop that gives nothing from its very start would never get on.
                exhausted = !looping || nextFrame <= layout.loopStart();
                if (!exhausted) {
                    seek(layout.loopStart());
                }
            }
        }
    }

    private void seek(int frame) {
        reader.seek(frame);
        nextFrame = frame;
    }
}
