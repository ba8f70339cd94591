package dev.phalanx.audio;

import dev.phalanx.audio.internal.format.BadSound;
import dev.phalanx.audio.internal.format.SoundFormats;
import dev.phalanx.render.asset.Asset;
import dev.phalanx.render.asset.AssetFile;
import dev.phalanx.render.asset.AssetLoader;

/** Reads sound files. It also takes those that are only named like one, to say what is wrong with them. */
final class WaveformLoader implements AssetLoader {
    @Override
    public boolean accepts(AssetFile file) {
        return SoundFormats.recognises(file.bytes())
                || file.hasExtension("wav", "wave", "ogg", "oga", "mp3", "flac", "aif", "aiff", "m4a");
    }

    @Override
    public Asset load(AssetFile file) {
        try {
            return new Waveform(SoundFormats.read(file.bytes()));
        } catch (BadSound e) {
            throw file.error(String.valueOf(e.getMessage()));
        }
    }
}
