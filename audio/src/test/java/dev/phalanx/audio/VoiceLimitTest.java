package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VoiceLimitTest extends MixTest {
    @Test
    void priorityCountsFirstAndThenLoudness() {
        audio.setVoiceLimit(3);
        audio.playMusic(LEVEL.withVolume(0.01f));
        long quiet = audio.play(LEVEL.withVolume(0.5f));
        long loud = audio.play(LEVEL);
        assertLevel(0.25 * 1.51);
        long urgent = audio.play(LEVEL.withVolume(0.1f).withPriority(1));
        long late = audio.play(LEVEL.withVolume(0.2f));
        assertLevel(0.25 * 1.11);
        assertThat(Stream.of(quiet, loud, urgent, late).map(audio::isPlaying))
                .containsExactly(false, true, true, false);
        assertThat(audio.voicesHeard()).isEqualTo(3);
    }

    @Test
    void ofEqualOneShotsTheOldestGoes() {
        audio.setVoiceLimit(2);
        List<Long> voices = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            voices.add(audio.play(LEVEL));
            run(1);
        }
        assertThat(voices.stream().map(audio::isPlaying)).containsExactly(false, false, true, true);
    }

    @Test
    void aLoopThatIsPushedOutComesBackWhereItWouldBe() {
        audio.setVoiceLimit(1);
        assets.add("ramp", Waveform.generate(0.5, time -> time));
        audio.loop(Sound.of("ramp"));
        run(10);
        audio.play(LEVEL.withPriority(1));
        assertLevel(0.25);
        run(63);
        assertLevel(15 / 60.0 - 0.001);
    }

    @Test
    void whatCannotBeHeardTakesNoVoiceFromWhatCan() {
        audio.setVoiceLimit(1);
        audio.bus("paused").setPaused(true);
        audio.playAt(LEVEL.withPriority(9), 9000, 0);
        audio.loop(LEVEL.withPriority(9).withVolume(0));
        audio.play(LEVEL.withPriority(9).withBus("paused"));
        audio.play(LEVEL.withVolume(0.5f));
        assertLevel(0.125);
    }

    @Test
    void oneFileCannotTakeAllVoices() {
        Sound coin = level("coin", 1, 1 / 64.0);
        for (int i = 0; i < 1000; i++) {
            audio.play(coin.withPan(-1));
            audio.play(LEVEL.withPan(1).withMostCopies(2));
        }
        assertLevels(8 / 64.0, 0.5);
    }

    @Test
    void allVoicesOfTheHighestLimitAreMixed() {
        audio.setVoiceLimit(256);
        Sound drop = level("drop", 1, 1 / 512.0).withMostCopies(1000);
        IntStream.range(0, 300).forEach(i -> audio.play(drop));
        assertLevel(0.5);
    }

    @Test
    void soundsThatArePlayedWithNoFrameDoNotPileUpWithoutEnd() {
        assertThat(IntStream.range(0, 70_000)
                        .filter(i -> audio.play(LEVEL) != 0)
                        .count())
                .isEqualTo(65_536);
        run(1);
        assertThat(audio.play(LEVEL)).isNotZero();
    }

    @Test
    void theVoicesThatAreHeardAreThoseOfAPlainSort() {
        Random random = new Random(2);
        for (int round = 0; round < 100; round++) {
            audio.setVoiceLimit(1 + random.nextInt(8));
            List<Sound> sounds = Stream.generate(() ->
                            LEVEL.withVolume(random.nextFloat(0.01f, 0.4f)).withPriority(random.nextInt(3)))
                    .limit(random.nextInt(20))
                    .toList();
            sounds.forEach(audio::play);
            assertLevel(sounds.stream()
                    .sorted(Comparator.comparing(Sound::priority)
                            .thenComparing(Sound::volume)
                            .reversed())
                    .limit(audio.voiceLimit())
                    .mapToDouble(sound -> 0.25 * sound.volume())
                    .sum());
            audio.master().stopAll(0);
            run(1);
        }
    }
}
