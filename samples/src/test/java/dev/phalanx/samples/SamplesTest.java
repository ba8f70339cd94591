package dev.phalanx.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.audio.Waveform;
import dev.phalanx.render.asset.Assets;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... args) {
        return Samples.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    private byte[] picture(String seed, String name) throws IOException {
        Path file = folder.resolve(name);
        assertThat(run(
                        "swarm",
                        "--offscreen",
                        "--entities",
                        "3000",
                        "--frames",
                        "3",
                        "--seed",
                        seed,
                        "--screenshot",
                        file.toString()))
                .isZero();
        assertThat(out.toString()).contains("3,000 sprites, 3 frames offscreen", "draw calls: 1", file.toString());
        return Files.readAllBytes(file);
    }

    @Test
    void theSeedDecidesThePicture() throws IOException {
        assertThat(picture("7", "a.png"))
                .isEqualTo(picture("7", "new folder/b.PNG"))
                .isNotEqualTo(picture("8", "c.png"));
        assertThat(new Assets(folder).loadImage("a.png").width()).isEqualTo(1280);
    }

    @ParameterizedTest
    @CsvSource({"1e-9, 1000, 1", "10, 3, 3"})
    void aTimedRunEndsWithItsMinutesOrItsFramesAndLogsThem(String minutes, String frames, int played) {
        String file = folder.resolve("a.png").toString();
        assertThat(run(
                        "swarm",
                        "--offscreen",
                        "--entities",
                        "100",
                        "--minutes",
                        minutes,
                        "--frames",
                        frames,
                        "--screenshot",
                        file))
                .isZero();
        assertThat(out.toString())
                .containsPattern("collections\\R +0:\\d\\d +" + played + " ")
                .contains("sprites, " + played + " frames");
    }

    static Stream<String> samples() {
        return Samples.commandLine().getSubcommands().keySet().stream();
    }

    @Test
    void theListHasOneNameALine() {
        assertThat(run("--list")).isZero();
        assertThat(out.toString().lines())
                .containsExactly("swarm", "survivors", "breakout", "village", "duel", "migration");
    }

    @Test
    void withNoSampleTheErrorNamesThemAll() {
        assertThat(run()).isEqualTo(2);
        assertThat(err.toString().lines())
                .singleElement()
                .asString()
                .contains(samples().toList());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleRunsWithNoCrowdAtAll(String sample) {
        Path file = folder.resolve("a.png");
        assertThat(run(sample, "--offscreen", "--entities", "0", "--frames", "2", "--screenshot", file.toString()))
                .isZero();
        assertThat(out.toString()).contains(sample + ": ", "2 frames offscreen", "game: ");
        assertThat(file).isNotEmptyFile();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleSavesTheSoundOfItsFrames(String sample) {
        String picture = folder.resolve("a.png").toString();
        Path file = folder.resolve("new folder/a.WAV");
        assertThat(run(
                        sample,
                        "--demo",
                        "--entities",
                        "9",
                        "--frames",
                        "45",
                        "--screenshot",
                        picture,
                        "--sound",
                        file.toString()))
                .isZero();
        assertThat(out.toString()).contains("45 frames offscreen", "sound: " + file);
        try (Assets assets = new Assets(folder)) {
            assets.addLoader(Waveform.LOADER);
            Waveform sound = assets.load(file.toString(), Waveform.class);
            assertThat(sound).hasToString("a stereo sound of 36000 frames at 48000 Hz");
            float[] left = sound.samples(0);
            assertThat(IntStream.range(0, left.length)
                            .mapToDouble(i -> left[i])
                            .max()
                            .orElseThrow())
                    .isBetween(0.02, 0.95);
        }
    }

    @Test
    void aDemoThatNobodyWatchesStopsAtItsEnd() {
        String file = folder.resolve("a.png").toString();
        assertThat(run("breakout", "--offscreen", "--demo", "--entities", "1", "--screenshot", file))
                .isZero();
        assertThat(out.toString()).contains("game: won");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void helpListsTheOptions(String sample) {
        assertThat(run(sample, "--help")).isZero();
        assertThat(out.toString())
                .contains("--demo", "--entities", "--frames", "--minutes", "--seed", "--offscreen", "--screenshot");
    }

    @ParameterizedTest
    @CsvSource({
        "swarm --bogus, --bogus",
        "swarm --entities many, many",
        "swarm --entities -1, --entities is -1",
        "swarm --entities 2000001, 2000000",
        "swarm --frames 0, --frames is 0",
        "swarm --frames, --frames",
        "swarm --minutes 0, --minutes is 0",
        "swarm --minutes NaN, --minutes is NaN",
        "swarm --screenshot a.jpg, a.jpg",
        "swarm --sound a.ogg, --sound is 'a.ogg'",
        "duel --loss 91, --loss is 91",
        "duel --delay -1, --delay is -1",
        "swrm, the samples are [swarm"
    })
    void aWrongOptionGetsOneLineAndStatusTwo(String line, String named) {
        assertThat(run(line.split(" "))).isEqualTo(2);
        assertThat(err.toString().lines()).singleElement().asString().contains(named);
    }

    @Test
    void aScreenshotThatCannotBeWrittenGetsOneLine() throws IOException {
        Path file = Files.createFile(folder.resolve("file")).resolve("a.png");
        assertThat(run("swarm", "--offscreen", "--entities", "0", "--frames", "1", "--screenshot", file.toString()))
                .isEqualTo(1);
        assertThat(err.toString().lines()).singleElement().asString().contains("cannot write " + file);
    }
}
