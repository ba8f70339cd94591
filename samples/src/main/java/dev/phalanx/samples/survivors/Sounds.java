package dev.phalanx.samples.survivors;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.ecs.EntitySystem;
import dev.phalanx.ecs.Resource;
import dev.phalanx.ecs.SystemContext;
import dev.phalanx.samples.common.SoundBank;
import dev.phalanx.samples.common.Synth;
import dev.phalanx.samples.survivors.Director.Screen;
import dev.phalanx.samples.survivors.Night.Stage;

/** The sounds, most of which the rules play themselves. As a system it makes the music follow the night. */
final class Sounds implements EntitySystem {
    static final SoundBank BANK = new SoundBank();
    static final Sound BOLTS = BANK.add("bolts", Synth.blip(0.09, 1100, 500)).withVolume(0.25f);
    static final Sound FLARE = BANK.add("flare", Synth.burst(0.6, 500)).withPriority(1);
    static final Sound GEM =
            BANK.add("gem", Synth.tune(0.05, "E6 B6 -")).withVolume(0.3f).withMostCopies(2);

    /** Hundreds may die in one step, and three of them say as much as all. */
    static final Sound DEATH =
            BANK.add("death", Synth.burst(0.08, 1500)).withVolume(0.2f).withMostCopies(3);

    private static final Sound CHOICE = jingle("choice", "A4 C5 E5 A5 - -");
    private static final Sound WON = jingle("won", "A4 C#5 E5 A5 - E5 A5 - - - - -");
    private static final Sound LOST = jingle("lost", "E4 - D4 - C4 - B3 - A3 - - -");
    private static final Sound THEME = BANK.add(
                    "theme",
                    Synth.tune(
                            0.2,
                            "A2 A2 A3 A2 A2 A2 G3 A2 F2 F2 F3 F2 E2 E2 E3 G#2",
                            "A4 - - C5 B4 - E4 - F4 - A4 - G#4 - - . A4 - - C5 D5 - E5 - F5 - D5 - E5 - - ."))
            .withVolume(0.5f);

    private final Audio audio;
    private final Director director;
    private final Resource<Night> night;
    private Stage heard = Stage.FIGHT;

    Sounds(SystemContext context, Audio audio, Director director) {
        this.audio = audio;
        this.director = director;
        night = context.readResource(Night.class);
        audio.playMusic(THEME, 1);
    }

    private static Sound jingle(String name, String notes) {
        return BANK.add(name, Synth.tune(0.09, notes)).withPriority(2);
    }

    @Override
    public void update(float delta) {
        Stage stage = night.get().stage();
        if (stage != heard && stage != Stage.FIGHT && !director.isRewinding()) {
            audio.play(stage == Stage.CHOICE ? CHOICE : stage == Stage.WON ? WON : LOST);
        }
        heard = stage;
        boolean fighting = stage == Stage.FIGHT && director.screen() == Screen.PLAY && !director.isRewinding();
        float volume = fighting ? 1 : 0.4f;
        if (audio.bus("music").volume() != volume) {
            audio.bus("music").fadeTo(volume, 0.3f);
        }
    }
}
