package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Template;
import dev.phalanx.engine.ScenePlan;
import dev.phalanx.render.asset.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundLoadingTest extends MixTest {
    private static final Sound FILE = Sound.of("sfx\\hum.wav");

    private int version;

    private Path write(double seconds, double level) throws IOException {
        Path path = folder.resolve("sfx/hum.wav");
        Waveform.generate(seconds, time -> level).saveWav(path);
        return Files.setLastModifiedTime(path, FileTime.fromMillis(10_000L * ++version));
    }

    @Test
    void aBadFileIsReportedOnceAndTheGameGoesOn() {
        assets.add("picture", Pixels.paint(1, 1, (x, y) -> 0));
        for (int i = 0; i < 3; i++) {
            long voice = audio.play(Sound.of("missing.wav"));
            audio.play(Sound.of("picture"));
            assertLevel(0);
            assertThat(audio.isPlaying(voice)).isFalse();
        }
        assertThat(errors).hasSize(2);
        assertThat(errors.get(0)).contains("\"missing.wav\": there is no file");
        assertThat(errors.get(1)).contains("it is an image, but a sound is needed");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 23})
    void whatIsPlayingOutlastsTheUnloadingOfItsFile(double seconds) throws IOException {
        write(seconds, 0.25);
        audio.play(FILE);
        audio.playMusic(FILE);
        assertLevel(0.5);
        assertThat(assets.unload(FILE.path())).isTrue();
        run(30);
        assertLevel(0.5);
        engine.frame(40);
        assertLevel(0.25);
        assertThat(assets.files()).isEmpty();
        audio.play(FILE);
        assertLevel(0.5);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "23, 0.01", "1, 23"})
    void loopsChangeOverToAReloadedFileAndOneShotsEndAsTheyBegan(double before, double after) throws IOException {
        write(before, 0.25);
        audio.play(FILE.withPan(-1));
        world.spawn(SoundLoop.of(FILE.withPan(1)));
        run(20);
        Path path = write(after, 0.5);
        assets.reloadChanged();
        assertLevels(0.25, 0.5);

        Files.write(path, Arrays.copyOf(Files.readAllBytes(path), 100));
        assets.reloadChanged();
        audio.play(FILE.withPan(-1).withPitch(0.25f));
        assertLevels(0.75, 0.5);
        assertThat(errors).singleElement().asString().contains("hum.wav", "at byte 36", "cut short");
    }

    @Test
    void aLoopOfABadFileBeginsOnceThatIsMended() throws IOException {
        world.spawn(SoundLoop.of(FILE));
        assertLevel(0);
        write(1, 0.25);
        assets.reloadChanged();
        assertLevel(0.25);
        assertThat(errors).hasSize(1);
    }

    @Test
    void aScenePlanLoadsAndUnloadsSoundsAndMusicCrossesTheSwitchUnbroken() throws IOException {
        write(1, 0.25);
        SoundFixtures.copy("sweep.ogg", folder);
        SoundFixtures.copy("beep.ogg", folder);
        ScenePlan first = ScenePlan.of("first", scene -> audio.playMusic(Sound.of("sweep.ogg")))
                .withTemplates(Template.of(SoundLoop.of(FILE)))
                .withFiles("sweep.ogg", "beep.ogg");
        engine.switchScene(first).await();
        assertThat(assets.files())
                .containsExactly("beep.ogg", "sfx/hum.wav", "sweep.ogg")
                .allMatch(assets::isLoaded);
        float[] own = assets.load("sweep.ogg", Waveform.class).samples(0);
        float[] mix = record(() -> {
            run(10);
            engine.switchScene(ScenePlan.of("second", scene -> {})).await();
            run(10);
            assertThat(assets.files()).isEmpty();
            engine.switchScene(first).await();
            run(10);
        })[0];
        assertSamples(mix, 0, mix.length, frame -> own[frame], 0);
    }
}
