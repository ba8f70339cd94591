package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MusicTest extends MixTest {
    private static final Sound SWEEP = Sound.of("sweep.ogg");

    private float[][] recordSeconds(int seconds) {
        return record(() -> IntStream.range(0, seconds).forEach(second -> engine.frame(1)));
    }

    @ParameterizedTest
    @CsvSource({"0, 552000", "100000, 400003", "500, 20000", "123456, 552000"})
    void aStreamLoopsWithNoGapBetweenItsLoopPoints(int start, int end) throws IOException {
        byte[] file = SoundFixtures.withTags(
                SoundFixtures.bytes("sweep.ogg"), "LoopStart=" + start, "LOOPLENGTH=" + (end - start));
        Files.write(folder.resolve("sweep.ogg"), file);
        Waveform sweep = assets.load("sweep.ogg", Waveform.class);
        assertThat(List.of(sweep.frames(), sweep.loopStart(), sweep.loopEnd())).containsExactly(552_000, start, end);
        audio.playMusic(SWEEP);
        float[][] mix = recordSeconds(end / RATE + 2);
        for (int channel = 0; channel < 2; channel++) {
            float[] own = sweep.samples(channel);
            assertSamples(
                    mix[channel],
                    0,
                    mix[channel].length,
                    frame -> own[frame < end ? frame : start + (frame - start) % (end - start)],
                    0);
        }
    }

    /** stb takes the length from the last page, and then refuses to search. */
    @Test
    void aStreamThatStbCannotSearchStillLoops() throws IOException {
        byte[] tagged = SoundFixtures.withTags(SoundFixtures.bytes("sweep.ogg"), "LOOPSTART=150000", "LOOPEND=170000");
        Files.write(folder.resolve("sweep.ogg"), SoundFixtures.withEmptyLastPage(tagged));
        float[] own = assets.load("sweep.ogg", Waveform.class).samples(0);

        audio.playMusic(SWEEP);

        float[] mix = recordSeconds(4)[0];
        assertSamples(
                mix,
                0,
                mix.length,
                frame -> own[frame < 170_000 ? frame : frame - 20_000 * ((frame - 150_000) / 20_000)],
                0);
    }

    @Test
    void stoppingTheMusicAlsoEndsAPieceThatIsFadingOut() {
        audio.playMusic(LEVEL);
        run(2);
        audio.playMusic(level("next", 1, 0.125), 5);
        run(2);
        audio.stopMusic(0);
        run(3);
        assertLevel(0);
    }

    @Test
    void aShortSoundKeepsItsLoopPointsToo() throws IOException {
        Files.write(
                folder.resolve("beep.ogg"),
                SoundFixtures.withTags(SoundFixtures.bytes("beep.ogg"), "LOOP_START=1000", "LOOP_END=1777"));
        assets.load("beep.ogg", Waveform.class).saveWav(folder.resolve("new/beep.wav"));
        float[] own = assets.load("new/beep.wav", Waveform.class).samples(0);
        long voice = audio.loop(Sound.of("new/beep.wav"));
        float[] mix = record(30)[0];
        assertSamples(mix, 0, mix.length, frame -> own[frame < 1777 ? frame : 1000 + (frame - 1000) % 777], 0);
        audio.stop(voice);
        run(1);
        audio.play(Sound.of("new/beep.wav"));
        assertSamples(record(30)[0], 0, own.length, frame -> own[frame], 0);
    }

    @Test
    void aLongWavIsStreamedToItsEnd() {
        Waveform saw = Waveform.generate(22.01, time -> time % 0.37);
        saw.saveWav(folder.resolve("saw.wav"));
        long voice = audio.play(Sound.of("saw.wav"));
        float[] mix = recordSeconds(23)[0];
        float[] own = saw.samples(0);
        assertSamples(mix, 0, own.length, frame -> own[frame], 0);
        assertSamples(mix, own.length + TAIL, mix.length, frame -> 0, 0);
        assertThat(audio.isPlaying(voice)).isFalse();
    }

    @Test
    void aStreamGoesOnAtTheRightFrameAfterAPauseOrASilence() {
        SoundFixtures.copy("sweep.ogg", folder);
        float[] own = assets.load("sweep.ogg", Waveform.class).samples(0);
        audio.playMusic(SWEEP);
        Random random = new Random(1);
        int played = 0;
        for (int round = 0; round < 30; round++) {
            int frames = 1 + random.nextInt(60);
            audio.bus("music").setPaused(round % 2 == 0);
            audio.bus("music").setVolume(0);
            run(frames);
            played += round % 2 == 0 ? 0 : 800 * frames;
            audio.bus("music").setPaused(false);
            audio.bus("music").setVolume(1);
            int first = played;
            float[] mix = record(15)[0];
            assertSamples(mix, 200, mix.length, frame -> own[(first + frame) % own.length], 0);
            played += 800 * 15;
        }
        assertThat(played).isGreaterThan(own.length);
    }

    @Test
    void aStreamKeepsUpAtTheHighestPitch() {
        assets.add("long", Waveform.generate(23, time -> 0.25));
        audio.playMusic(Sound.of("long").withPitch(8));
        float[] mix = recordSeconds(4)[0];
        assertSamples(mix, 100, mix.length, frame -> 0.25, 1e-3);
    }

    @Test
    void newMusicFadesInWhileTheOldFadesOut() {
        long old = audio.playMusic(LEVEL.withPan(-1));
        assertLevels(0.25, 0);
        audio.playMusic(level("next", 1, 0.5).withPan(1), 2);
        float[][] mix = recordSeconds(3);
        assertSamples(mix[0], 0, mix[0].length, frame -> 0.25 * Math.max(0, 1 - frame / 96_000.0), 0.003);
        assertSamples(mix[1], 0, mix[1].length, frame -> 0.5 * Math.min(1, frame / 96_000.0), 0.003);
        assertThat(audio.isPlaying(old)).isFalse();
        audio.stopMusic(0.1f);
        run(7);
        assertLevel(0);
    }

    @Test
    void theSameMusicGoesOnAndHasABusOfItsOwn() {
        assets.add("ramp", Waveform.generate(1, time -> time));
        long voice = audio.playMusic(Sound.of("ramp"));
        run(29);
        audio.bus("effects").setVolume(0);
        audio.bus("music").setVolume(0.5f);
        assertThat(audio.playMusic(Sound.of("ramp").withPan(1), 5)).isEqualTo(voice);
        assertLevels(0, 0.25 - 0.0005);
    }
}
