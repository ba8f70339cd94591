package dev.phalanx.samples.swarm;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.engine.Engine;
import dev.phalanx.samples.common.SoundBank;
import dev.phalanx.samples.common.Synth;

/** A wind that rises with the pointer's pull, and a blip for each change of the swarm's size. */
final class Sounds {
    private static final SoundBank BANK = new SoundBank();
    private static final Sound WIND = BANK.add("wind", Synth.rush(200)).withVolume(0.2f);
    private static final Sound MORE = BANK.add("more", Synth.blip(0.15, 440, 880));
    private static final Sound FEWER = BANK.add("fewer", Synth.blip(0.15, 660, 330));
    private static final Sound THEME = BANK.add("theme", Synth.tune(1, "A2 - - - F2 - G2 -", "E4 C4 . B3 A3 C4 D4 -"))
            .withVolume(0.4f);

    private final Audio audio;
    private final long wind;
    private float pitch = 1;

    Sounds(Engine engine) {
        audio = BANK.install(engine);
        audio.playMusic(THEME);
        wind = audio.loop(WIND);
    }

    void resized(int difference) {
        if (difference != 0) {
            audio.play(difference > 0 ? MORE : FEWER);
        }
    }

    void follow(Well pointer, float delta) {
        pitch += (1 + pointer.speed / (2 * Well.ORBIT_SPEED) - pitch) * Math.min(1, 4 * delta);
        audio.setPitch(wind, pitch);
    }
}
