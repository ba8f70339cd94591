package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * What depends on the process: OpenAL's device, the natives and the size of the heap. The device is OpenAL's own writer
 * of WAV files, which plays by the real clock, so no sound card is touched.
 */
class SeparateProcessTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    /** Returns the lines of the log and of the game, without those of the JVM and of LWJGL. */
    private List<String> launch(String game, String deviceFile, String classPath, String... flags) throws Exception {
        Path settings = Files.writeString(
                folder.resolve("alsoft.conf"),
                "[general]\nfrequency=48000\nsample-type=float32\n[wave]\nfile=" + folder.resolve(deviceFile) + "\n");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.util.logging.SimpleFormatter.format=log: %5$s%n"));
        command.addAll(OS.MAC.isCurrentOs() ? List.of("-XstartOnFirstThread") : List.of());
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", classPath, Games.class.getName(), game, folder.toString()));
        Path log = folder.resolve("log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("ALSOFT_DRIVERS", "wave");
        builder.environment().put("ALSOFT_CONF", settings.toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor(30, TimeUnit.SECONDS)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
        return Files.readAllLines(log).stream()
                .filter(line -> line.matches("(log|game): .*|.*leaked.*"))
                .toList();
    }

    @Test
    void musicLoopsAndFadesThroughAFrameThatIsLongerThanItsQueue() throws Exception {
        Files.write(
                folder.resolve("sweep.ogg"),
                SoundFixtures.withTags(SoundFixtures.bytes("sweep.ogg"), "LOOPLENGTH=50000"));
        assertThat(launch("stall", "out.wav", CLASS_PATH)).containsExactly("game: over");

        Waveform played = SoundFixtures.load(folder, "played.wav", Files.readAllBytes(folder.resolve("out.wav")));
        float[] mix = played.samples(0);
        float[] own = SoundFixtures.load(folder, "own.ogg", SoundFixtures.bytes("sweep.ogg"))
                .samples(0);
        int start = firstLoud(mix) - firstLoud(own);
        MixTest.assertSamples(mix, start, start + 120_000, frame -> own[(frame - start) % 50_000], 1e-4);
        assertThat(mix[mix.length - 1]).isZero();
    }

    private static int firstLoud(float[] samples) {
        return IntStream.range(0, samples.length)
                .filter(i -> samples[i] > 0.3)
                .findFirst()
                .orElseThrow();
    }

    /** The first device is a pipe, which the game breaks. By then a plain file has taken its name. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void musicGoesOnFromWhereItWasWhenTheDeviceIsUnplugged() throws Exception {
        assertThat(new ProcessBuilder("mkfifo", folder.resolve("out.wav").toString())
                        .start()
                        .waitFor())
                .isZero();
        assertThat(launch("unplug", "out.wav", CLASS_PATH)).containsExactly("game: over");

        float[] mix = SoundFixtures.load(folder, "played.wav", Files.readAllBytes(folder.resolve("out.wav")))
                .samples(0);
        int start = firstLoud(mix) + 200;
        assertThat(mix[start]).as("its place in the music").isGreaterThan(0.405f);
        MixTest.assertSamples(mix, start, start + 4800, frame -> mix[start] + (frame - start) / 2.4e6, 1e-4);
    }

    @Test
    void withNoDeviceTheGameRunsOnAfterOneLine() throws Exception {
        assertThat(launch("silence", "no folder/out.wav", CLASS_PATH))
                .containsExactly(
                        "log: there is no sound device, so the game is silent until one appears", "game: over");
    }

    @Test
    void withNoNativesTheGameRunsOnAfterOneLineThatNamesThem() throws Exception {
        String path = Stream.of(CLASS_PATH.split(File.pathSeparator))
                .filter(jar -> !jar.matches(".*lwjgl-openal.*natives.*"))
                .collect(Collectors.joining(File.pathSeparator));
        // A system may have an OpenAL of its own.
        List<String> lines = launch("silence", "out.wav", path, "-Dorg.lwjgl.openal.libname=no-openal");
        assertThat(lines).hasSize(2).endsWith("game: over");
        assertThat(lines.get(0))
                .contains(System.getProperty("os.name"), "org.lwjgl:lwjgl-openal:", ":natives-", "on the class path");
    }

    @Test
    void nothingIsKeptOfFilesThatComeAndGoAndAHugeOneIsRefusedInASmallHeap() throws Exception {
        SoundFixtures.copy("sweep.ogg", folder);
        Waveform.generate(20, time -> 0.1).saveWav(folder.resolve("short.wav"));
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.wav").toFile(), "rw")) {
            huge.setLength(1 << 30);
        }
        assertThat(launch("churn", "out.wav", CLASS_PATH, "-Xmx32m", "-Dorg.lwjgl.util.DebugAllocator=true"))
                .containsExactly("log: cannot load \"huge.wav\": it is larger than the limit of 64 MiB", "game: over");
    }

    static final class Games {
        public static void main(String[] args) throws InterruptedException, IOException {
            EngineConfig config = EngineConfig.builder()
                    .size(8, 8)
                    .offscreen(true)
                    .assetRoot(Path.of(args[1]))
                    .build();
            try (Engine engine = Engine.open(config)) {
                switch (args[0]) {
                    case "stall" -> stall(engine, Audio.install(engine, AudioOutput.DEVICE));
                    case "unplug" ->
                        unplug(engine, Audio.install(engine, AudioOutput.DEVICE), Path.of(args[1], "out.wav"));
                    case "silence" -> silence(engine, Audio.install(engine, AudioOutput.DEVICE));
                    default -> churn(engine, Audio.install(engine));
                }
            }
            assertThat(Thread.getAllStackTraces().keySet())
                    .noneMatch(thread -> thread.getName().equals("phalanx-audio"));
            System.out.println("game: over");
        }

        /** The file is not preloaded, and still no sample of it is lost. */
        private static void stall(Engine engine, Audio audio) throws InterruptedException {
            long voice = audio.playMusic(Sound.of("sweep.ogg"));
            runUntil(engine, () -> audio.voicesHeard() == 1);
            assertThat(audio.hasDevice()).isTrue();
            assertThatThrownBy(audio::startRecording).hasMessageContaining("AudioOutput.OFFSCREEN");
            Thread.sleep(2700);
            audio.stopMusic(0.1f);
            while (audio.isPlaying(voice)) {
                Thread.sleep(10);
            }
            Thread.sleep(200);
        }

        private static void unplug(Engine engine, Audio audio, Path device) throws InterruptedException, IOException {
            engine.assets().add("ramp", Waveform.generate(25, time -> 0.4 + time / 50));
            audio.playMusic(Sound.of("ramp"));
            engine.frame(0);
            try (InputStream pipe = new FileInputStream(device.toFile())) {
                // Half a second of stereo floats.
                new DataInputStream(pipe).readFully(new byte[24_000 * 8]);
                Files.delete(device);
            }
            runUntil(engine, () -> device.toFile().length() > 24_000 * 8);
            assertThat(audio.hasDevice()).isTrue();
        }

        private static void silence(Engine engine, Audio audio) throws InterruptedException {
            engine.assets().add("beep", Waveform.generate(0.2, time -> 0.5));
            long loop = audio.loop(Sound.of("beep"));
            long voice = audio.play(Sound.of("beep"));
            runUntil(engine, () -> !audio.isPlaying(voice));
            assertThat(audio.isPlaying(loop)).isTrue();
            assertThat(audio.hasDevice()).isFalse();
        }

        private static void churn(Engine engine, Audio audio) {
            audio.play(Sound.of("huge.wav"));
            for (int round = 0; round < 20; round++) {
                for (String path : List.of("short.wav", "sweep.ogg")) {
                    audio.playMusic(Sound.of(path));
                    engine.frame(0.1f);
                    engine.assets().unload(path);
                }
                audio.master().setPaused(true);
                engine.frame(31);
                audio.master().setPaused(false);
            }
            engine.frame(0.1f);
            assertThat(audio.voicesHeard()).isEqualTo(1);
        }

        private static void runUntil(Engine engine, BooleanSupplier done) throws InterruptedException {
            while (!done.getAsBoolean()) {
                engine.frame(0.01f);
                Thread.sleep(10);
            }
        }
    }
}
