package dev.phalanx.audio.internal.device;

import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;

/** The calls on a source that pass one number. LWJGL's own short forms of them make an object each time. */
final class AlSource {
    final int name;
    private final int[] value = new int[1];

    AlSource(int name) {
        this.name = name;
    }

    int get(int property) {
        alGetSourcei(name, property, value);
        return value[0];
    }

    boolean isPlaying() {
        return get(AL_SOURCE_STATE) == AL_PLAYING;
    }

    void queue(int buffer) {
        value[0] = buffer;
        alSourceQueueBuffers(name, value);
    }

    void unqueue() {
        alSourceUnqueueBuffers(name, value);
    }
}
