package dev.phalanx.samples.breakout;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.samples.breakout.News.Caught;
import dev.phalanx.samples.breakout.News.Exploded;
import dev.phalanx.samples.breakout.News.GameOver;
import dev.phalanx.samples.breakout.News.Missed;
import dev.phalanx.samples.breakout.News.Returned;
import dev.phalanx.samples.breakout.News.Smashed;
import dev.phalanx.samples.breakout.News.Standing;
import dev.phalanx.samples.common.SoundBank;
import dev.phalanx.samples.common.Synth;
import dev.phalanx.scene.Behaviour;

/** Plays the news. Each hit in a row sounds a semitone higher. */
final class Sounds extends Behaviour {
    static final SoundBank BANK = new SoundBank();
    static final Sound THEME = BANK.add(
                    "theme",
                    Synth.tune(
                            0.22,
                            "C3 . G3 . A2 . E3 . F2 . C3 . G2 . D3 .",
                            "E4 G4 C5 - C5 B4 A4 - A4 G4 F4 A4 G4 - - . E4 G4 C5 - E5 D5 C5 - A4 C5 F5 E5 D5 - - ."))
            .withVolume(0.35f);

    private static final Sound PADDLE = BANK.add("paddle", Synth.blip(0.1, 220, 260));
    private static final Sound BRICK =
            BANK.add("brick", Synth.blip(0.12, 523, 523)).withMostCopies(3);
    private static final Sound BLAST = BANK.add("blast", Synth.burst(0.5, 400)).withMostCopies(2);
    private static final Sound POWER = BANK.add("power", Synth.tune(0.06, "C5 E5 G5 C6 -"));
    private static final Sound MISS = BANK.add("miss", Synth.blip(0.5, 300, 70));
    private static final Sound WON = BANK.add("won", Synth.tune(0.12, "C5 E5 G5 C6 - G5 C6 - - -"));
    private static final Sound LOST = BANK.add("lost", Synth.tune(0.25, ". G3 F#3 F3 E3 - -"));

    private final Audio audio;
    private int combo;

    Sounds(Audio audio) {
        this.audio = audio;
    }

    @Override
    protected void onInit() {
        audio.playMusic(THEME, 1);
        subscribe(Standing.class, news -> combo = news.payload().combo());
        subscribe(
                Returned.class, news -> audio.playOn(PADDLE, Paddle.of(scene()).id()));
        subscribe(Smashed.class, news -> {
            float pitch = (float) Math.pow(2, Math.min(combo, 12) / 12.0);
            audio.playAt(
                    BRICK.withPitch(pitch), news.payload().x(), news.payload().y());
        });
        subscribe(
                Exploded.class,
                news -> audio.playAt(BLAST, news.payload().x(), news.payload().y()));
        subscribe(Caught.class, news -> audio.play(POWER));
        subscribe(Missed.class, news -> audio.play(MISS));
        subscribe(GameOver.class, news -> {
            audio.stopMusic(0.3f);
            audio.play(news.payload().won() ? WON : LOST);
        });
    }
}
