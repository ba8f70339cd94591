package dev.phalanx.samples.village;

import dev.phalanx.audio.Sound;
import dev.phalanx.samples.common.SoundBank;
import dev.phalanx.samples.common.Synth;

/** A tune for each scene, loops for the river and the fire, and the sounds of what the hero does. */
final class Sounds {
    static final SoundBank BANK = new SoundBank();
    static final Sound OUTDOORS = BANK.add(
                    "outdoors",
                    Synth.tune(
                            0.4,
                            "D3 - - A3 - - A#2 - - C3 - -",
                            "D4 F4 A4 G4 - F4 D4 - F4 E4 - . D4 F4 A4 C5 - A4 A#4 - F4 G4 - ."))
            .withVolume(0.35f);
    static final Sound INDOORS = BANK.add("indoors", Synth.tune(0.6, "F3 - C3 - D3 - A#2 -", "A4 C5 G4 - F4 A4 D4 -"))
            .withVolume(0.25f);

    /** The river has a row of these, of which only the nearest is heard. */
    static final Sound RIVER =
            BANK.add("river", Synth.rush(1800)).withVolume(0.25f).withRange(170).withMostCopies(1);

    static final Sound FIRE = BANK.add("fire", Synth.rush(150)).withVolume(0.4f);
    static final Sound DOOR = BANK.add("door", Synth.blip(0.14, 130, 70));
    static final Sound FIND = BANK.add("find", Synth.tune(0.08, "D5 F#5 A5 D6 - - -"));
    static final Sound BELL = BANK.add("bell", Synth.bell(3, 440)).withVolume(1.5f);

    private Sounds() {}
}
