package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.render.asset.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that assert the samples that OpenAL has mixed. With no OpenAL they fail. */
abstract class MixTest {
    static final int RATE = 48_000;
    static final float FRAME = 1 / 60f;

    /** The limiter looks a millisecond ahead. */
    static final int LATENCY = 48;

    /** OpenAL holds the last sample of a sound to the end of a slice, and then fades it out. */
    static final int TAIL = 600;

    /** A second at a level of 1/4, by which a mix shows its gains. */
    static final Sound LEVEL = Sound.of("level");

    @TempDir
    Path folder;

    final List<String> errors = new ArrayList<>();
    Engine engine;
    World world;
    Assets assets;
    Audio audio;

    @BeforeEach
    void openDefault() {
        open(config -> config);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    /** Replaces the engine with another of 200 x 100, which draws nothing. */
    void open(UnaryOperator<EngineConfig.Builder> settings) {
        if (engine != null) {
            engine.close();
        }
        engine = Engine.open(settings.apply(
                        EngineConfig.builder().size(200, 100).assetRoot(folder).offscreen(true))
                .build());
        engine.resize(0, 0);
        world = engine.world();
        assets = engine.assets();
        assets.onError(error -> errors.add(error.getMessage()));
        audio = Audio.install(engine);
        assets.add(LEVEL.path(), Waveform.generate(1, time -> 0.25));
    }

    Sound level(String name, double seconds, double level) {
        assets.add(name, Waveform.generate(seconds, time -> level));
        return Sound.of(name);
    }

    void run(int frames) {
        for (int i = 0; i < frames; i++) {
            engine.frame(FRAME);
        }
    }

    /** Both channels of what the task's frames mix, without the latency. */
    float[][] record(Runnable frames) {
        audio.startRecording();
        frames.run();
        Waveform mix = audio.stopRecording();
        return new float[][] {
            Arrays.copyOfRange(mix.samples(0), LATENCY, mix.frames()),
            Arrays.copyOfRange(mix.samples(1), LATENCY, mix.frames())
        };
    }

    float[][] record(int frames) {
        return record(() -> run(frames));
    }

    /** Runs a frame, and asserts the last sample of each channel. */
    void assertLevels(double left, double right) {
        float[][] mix = record(1);
        int last = mix[0].length - 1;
        assertThat(new float[] {mix[0][last], mix[1][last]})
                .containsExactly(new float[] {(float) left, (float) right}, within(1e-3f));
    }

    void assertLevel(double both) {
        assertLevels(both, both);
    }

    static void assertSamples(float[] actual, int from, int to, IntToDoubleFunction expected, double tolerance) {
        for (int frame = from; frame < to; frame++) {
            if (!(Math.abs(actual[frame] - expected.applyAsDouble(frame)) <= tolerance)) {
                assertThat((double) actual[frame])
                        .as("frame %d", frame)
                        .isCloseTo(expected.applyAsDouble(frame), within(tolerance));
            }
        }
    }

    /** How often the samples rise through a level. */
    static int rises(float[] samples, double level) {
        return (int) IntStream.range(0, samples.length)
                .filter(i -> samples[i] > level && (i == 0 || samples[i - 1] <= level))
                .count();
    }
}
