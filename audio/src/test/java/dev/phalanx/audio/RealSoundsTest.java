package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that real tools wrote, in the folder of {@code -Dphalanx.realAssets}. SoX gave the values. */
@EnabledIfSystemProperty(named = "phalanx.realAssets", matches = ".+")
class RealSoundsTest extends MixTest {
    private static double rootMeanSquare(float[] samples, int frames) {
        return Math.sqrt(IntStream.range(0, frames)
                        .mapToDouble(i -> samples[i] * samples[i])
                        .sum()
                / frames);
    }

    private Waveform load(String name) throws IOException {
        Files.copy(Path.of(System.getProperty("phalanx.realAssets"), "sounds", name), folder.resolve(name));
        return assets.load(name, Waveform.class);
    }

    @ParameterizedTest
    @CsvSource({
        "boom.wav, 1, 22050, 13619, 0.4620, 0.4620, 0, 0.9922, 0.9922",
        "test-8000Hz-le-2ch-1byteu.wav, 2, 8000, 800, 0.4927, 0.4926, 798, -0.7031, -0.7109",
        "phaseJump1.wav, 2, 44100, 15172, 0.0381, 0.0381, 1689, -0.1773, -0.0468",
        "glass_breaking.wav, 2, 48000, 77248, 0.1614, 0.1649, 15235, -0.9120, -0.7491",
        "16bit-9khz-1c-1region-reaper.wav, 1, 8000, 18043, 0, 0, 0, 0, 0",
        "nonstandard-01.wav, 2, 48000, 1, 0, 0, 0, 0, 0",
        "16-to-24.wav, 1, 8000, 48000, 0.0777, 0.0777, 25762, 0.6084, 0.6084",
        "waveformatextensible-24bit-192kHz-mono.wav, 1, 192000, 4, 0.6717, 0.6717, 3, 0.9961, 0.9961",
        "test-1234Hz-le-1ch-10S-20bit-extra.wav, 1, 1234, 10, 0.5161, 0.5161, 0, 1, 1",
        "test-44100Hz-le-1ch-4bytes.wav, 1, 44100, 4410, 0.4985, 0.4985, 430, -0.7050, -0.7050",
        "test-44100Hz-2ch-32bit-float-le.wav, 2, 44100, 441, 0.5703, 0.5703, 426, 0.8, 0.8",
        "fall.ogg, 1, 44100, 6144, 0.0938, 0.0938, 697, 0.8958, 0.8958",
        "target.ogg, 2, 22050, 44100, 0.2848, 0.2848, 5844, 0.6590, 0.6590",
        "phaseJump1.ogg, 2, 44100, 17920, 0.0351, 0.0351, 4437, -0.1772, -0.0467"
    })
    void aFileIsDecodedAndMixedAtItsOwnLevel(
            String name,
            int channels,
            int rate,
            int frames,
            double leftMean,
            double rightMean,
            int frame,
            float left,
            float right)
            throws IOException {
        Waveform sound = load(name);
        assertThat(List.of(sound.channels(), sound.rate(), sound.frames())).containsExactly(channels, rate, frames);
        long voice = audio.play(Sound.of(name).withVolume(0.5f));
        float[][] mix = record(() -> engine.frame(sound.seconds() + 0.1f));
        assertThat(audio.isPlaying(voice)).isFalse();
        for (int side = 0; side < 2; side++) {
            float[] own = sound.samples(side % channels);
            double mean = side == 0 ? leftMean : rightMean;
            assertThat(own[frame]).isCloseTo(side == 0 ? left : right, within(2e-4f));
            assertThat(rootMeanSquare(own, frames)).isCloseTo(mean, within(2e-4));
            if (rate == RATE) {
                assertSamples(mix[side], 0, frames, at -> own[at] / 2, 1e-4);
            } else if (frames > 400) {
                // A change of rate softens the highest tones.
                assertThat(2 * rootMeanSquare(mix[side], (int) (sound.seconds() * RATE)))
                        .isCloseTo(mean, within(0.001 + mean / 12));
            }
        }
    }

    @Test
    void reapersLoopIsFound() throws IOException {
        Waveform sound = load("16bit-9khz-1c-1region-reaper.wav");
        assertThat(List.of(sound.loopStart(), sound.loopEnd())).containsExactly(4000, 8001);
    }
}
