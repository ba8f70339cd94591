package dev.phalanx.samples.common;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.audio.Waveform;
import dev.phalanx.engine.Engine;
import java.util.HashMap;
import java.util.Map;

/** A game's sounds under their names. A game with sound files would only call {@link Sound#of}. */
public final class SoundBank {
    private final Map<String, Waveform> waveforms = new HashMap<>();

    /** Gives the sound that plays these samples. */
    public Sound add(String name, Waveform waveform) {
        String path = "sounds/" + name;
        waveforms.put(path, waveform);
        return Sound.of(path);
    }

    /** Gives an engine sound, and offers it all that has been added. */
    public Audio install(Engine engine) {
        waveforms.forEach(engine.assets()::add);
        return Audio.install(engine);
    }
}
