package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.FloatField;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Query;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.engine.ScenePlan;
import dev.phalanx.input.InputTypes;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.Transform;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayingTest extends MixTest {
    private static double tone(double hertz, double time) {
        return 0.5 * Math.sin(2 * Math.PI * hertz * time);
    }

    @Test
    void aSoundThatIsPlayedAfterASkipAheadIsHeard() {
        world.update(FRAME);
        audio.play(LEVEL);
        run(2);
        assertLevel(0.25);
    }

    @Test
    void aOneShotComesOutWithItsOwnSamplesAndEnds() {
        Waveform beep = Waveform.generate(0.1, time -> tone(440, time));
        assets.add("beep", beep);
        long voice = audio.play(Sound.of("beep"));
        assertThat(audio.isPlaying(voice)).isTrue();
        float[][] mix = record(12);
        float[] own = beep.samples(0);
        for (float[] channel : mix) {
            assertSamples(channel, 0, own.length, frame -> own[frame], 0);
            assertSamples(channel, own.length + TAIL, channel.length, frame -> 0, 0);
        }
        assertThat(audio.isPlaying(voice)).isFalse();
        assertThat(audio.voicesHeard()).isZero();
    }

    @Test
    void stereoKeepsItsSidesAndAPanTurnsTheFarOneDown() {
        float[] left = new float[RATE];
        float[] right = new float[RATE];
        Arrays.fill(left, 0.5f);
        Arrays.fill(right, -0.25f);
        assets.add("stereo", Waveform.of(RATE, left, right));
        long voice = audio.play(Sound.of("stereo"));
        assertLevels(0.5, -0.25);
        audio.stop(voice);
        voice = audio.play(Sound.of("stereo").withPan(0.5f).withVolume(0.5f));
        assertLevels(0.125, -0.125);
        audio.stop(voice);
        audio.play(LEVEL.withPan(-1).withVolume(3));
        assertLevels(0.75, 0);
    }

    @ParameterizedTest
    @CsvSource({"48000, 2", "48000, 0.5", "22050, 1", "8000, 1.5", "384000, 1"})
    void theRateAndThePitchSetTheToneAndTheLength(int rate, float pitch) {
        float[] samples = new float[rate / 2];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) tone(200, (double) i / rate);
        }
        assets.add("tone", Waveform.of(rate, samples));
        audio.play(Sound.of("tone").withPitch(pitch));
        float[] mix = record(70)[0];
        int length = (int) (RATE / 2 / pitch);
        assertSamples(mix, 100, length - 100, frame -> tone(200 * pitch, (double) frame / RATE), 0.02);
        assertSamples(mix, length + TAIL, mix.length, frame -> 0, 0);
    }

    @Test
    void aLoopHasNoGapAndTakesNewSettings() {
        assets.add("hum", Waveform.generate(0.01, time -> tone(300, time)));
        long voice = audio.loop(Sound.of("hum"));
        float[] mix = record(30)[0];
        assertSamples(mix, 0, mix.length, frame -> tone(300, (double) frame / RATE), 1e-4);
        audio.setPitch(voice, 2);
        audio.setVolume(voice, 0.5f);
        run(1);
        mix = record(60)[0];
        assertThat(rises(mix, 0.2)).isCloseTo(600, within(1));
        assertThat(rises(mix, 0.26)).isZero();
        audio.stop(voice);
        assertLevel(0);
    }

    @Test
    void aVoiceFadesOutInAStraightLine() {
        long voice = audio.loop(LEVEL);
        run(1);
        audio.stop(voice, 0.5f);
        float[] mix = record(36)[0];
        assertSamples(mix, 0, mix.length, frame -> 0.25 * Math.max(0, 1 - frame / 24_000.0), 0.006);
        assertThat(audio.isPlaying(voice)).isFalse();
    }

    @Test
    void aFadeThatIsAskedForAgainEndsOnTime() {
        long voice = audio.loop(LEVEL.withPan(-1));
        audio.loop(LEVEL.withPan(1).withBus("speech"));
        run(1);

        for (int frame = 0; frame < 31; frame++) {
            audio.stop(voice, 0.5f);
            audio.bus("effects").stopAll(9);
            audio.bus("speech").fadeTo(0.5f, 0.5f);
            run(1);
        }

        assertThat(audio.isPlaying(voice)).isFalse();
        assertLevels(0, 0.125);
    }

    @ParameterizedTest
    @CsvSource({"1, 48000", "23, 48000", "50, 22050"})
    void aPauseAndItsEndMakeNoClick(int seconds, int rate) {
        float[] samples = new float[seconds * rate];
        Arrays.fill(samples, 0.5f);
        assets.add("loud", Waveform.of(rate, samples));
        audio.loop(Sound.of("loud"));
        run(2);

        float[] mix = record(() -> {
            run(1);
            audio.master().setPaused(true);
            run(2);
            audio.master().setPaused(false);
            run(2);
        })[0];

        assertThat(rises(mix, 0.45)).isEqualTo(2);
        assertSamples(mix, 1, mix.length, frame -> mix[frame - 1], 0.02);
    }

    @Test
    void theAudioStaysAResourceWhateverBecomesOfTheWorld() {
        Snapshot snapshot = world.snapshot();
        SaveFormat format = SaveFormat.builder()
                .include(InputTypes.SAVED)
                .include(RenderTypes.SAVED)
                .build();
        format.save(world, folder.resolve("game.save"));

        world.clear();
        world.restore(snapshot);
        format.load(world, folder.resolve("game.save"));
        engine.switchScene(ScenePlan.of("next", scene -> {})).await();

        assertThat(world.resource(Audio.class)).isSameAs(audio);
    }

    @Test
    void theIdOfAVoiceThatHasEndedReachesNoOther() {
        long old = audio.play(LEVEL);
        audio.stop(old);
        assertLevel(0);
        long voice = audio.play(LEVEL);
        for (long id : new long[] {old, 0, -1, 77, Long.MIN_VALUE}) {
            audio.stop(id);
            audio.setVolume(id, 0);
            assertThat(audio.isPlaying(id)).isFalse();
        }
        assertLevel(0.25);
        assertThat(voice).isNotEqualTo(old);
    }

    @Test
    void busesAndTheMasterMultiply() {
        audio.loop(LEVEL.withPan(-1));
        audio.loop(LEVEL.withPan(1).withBus("speech"));
        audio.bus("effects").setVolume(0.5f);
        assertLevels(0.125, 0.25);
        audio.master().setVolume(2);
        assertLevels(0.25, 0.5);
        audio.bus("speech").fadeTo(0, 1);
        assertThat(audio.bus("speech").volume()).isZero();
        run(29);
        assertThat(record(1)[1][700]).isCloseTo(0.25f, within(0.01f));
        run(31);
        assertLevels(0.25, 0);
        audio.bus("speech").setVolume(1);
        audio.bus("effects").stopAll(0);
        assertLevels(0, 0.5);
        audio.master().stopAll(0);
        assertLevel(0);
    }

    @Test
    void aPausedBusGoesOnWhereItWasAndAMutedOneWhereItWouldBe() {
        assets.add("ramp", Waveform.generate(1, time -> time));
        audio.play(Sound.of("ramp"));
        run(6);
        audio.bus("effects").setPaused(true);
        run(100);
        assertLevel(0);
        audio.bus("effects").setPaused(false);
        assertLevel(7 / 60.0 - 0.001);
        audio.master().setVolume(0);
        run(13);
        audio.master().setVolume(1);
        assertLevel(21 / 60.0 - 0.001);
    }

    @Test
    void aMixThatIsTooLoudIsTurnedDownAndNotClipped() {
        assets.add("tone", Waveform.generate(1, time -> tone(100, time)));
        audio.play(Sound.of("tone").withVolume(6));
        float[] mix = record(30)[0];
        assertSamples(mix, 10_000, 20_000, frame -> 2 * tone(100, (double) frame / RATE), 0.1);
    }

    @Test
    void soundGoesByTheRealTimeOfFramesOfAnyLength() {
        world.time().setSpeed(0);
        assets.add("ramp", Waveform.generate(1, time -> time));
        audio.play(Sound.of("ramp"));
        float[] mix = record(() -> {
            for (int i = 0; i < 77; i++) {
                engine.frame(0.5f / 77);
                engine.frame(0);
            }
            engine.frame(0.4f);
        })[0];
        assertThat(mix).hasSize(43_200 - LATENCY);
        assertSamples(mix, 0, mix.length, frame -> (double) frame / RATE, 1e-4);
    }

    @Test
    void theMixAndTheSimulationAreTheSameOnAnyNumberOfThreads() {
        record Bell(float pitch) {}
        List<float[][]> mixes = new ArrayList<>();
        List<Long> checksums = new ArrayList<>();
        for (int threads : new int[] {1, 4, 2}) {
            open(config -> config.world(settings -> settings.threads(threads)));
            assets.add("tone", Waveform.generate(0.1, time -> tone(300, time) / 8));
            for (int i = 0; i < 5000; i++) {
                world.spawn(new Bell(0.5f + i * 7919 % 5000 / 5000f));
            }
            Audio speaker = threads == 2 ? null : audio;
            world.addSystem(Phase.FIXED, context -> {
                FloatField pitch = context.read(Bell.class).floatField(Bell::pitch);
                Query bells = context.query(Aspect.all(Bell.class));
                return delta -> bells.forEachParallel(row -> {
                    if (speaker != null) {
                        speaker.playAt(Sound.of("tone").withPitch(pitch.get(row)), 300 * pitch.get(row) - 200, 50);
                    }
                });
            });
            mixes.add(record(6));
            checksums.add(world.checksum());
        }
        assertThat(rises(mixes.get(0)[0], 0.05)).isPositive();
        assertThat(mixes.get(1)).isDeepEqualTo(mixes.get(0));
        assertThat(checksums).containsOnly(checksums.get(2));
    }

    @Test
    void updatesThatNoFrameShowsPlayNoOneShots() {
        long loop = audio.loop(LEVEL.withPan(1));
        world.addExclusiveSystem(Phase.FIXED, delta -> audio.play(LEVEL.withPan(-1)));
        for (int i = 0; i < 100; i++) {
            world.update(FRAME);
        }
        assertLevel(0.25);
        assertThat(audio.isPlaying(loop)).isTrue();
    }

    @Test
    void aThreadThatIsNotTheWorldsMayPlay() {
        CompletableFuture.runAsync(() -> audio.play(LEVEL)).join();
        assertLevel(0.25);
    }

    @Test
    void aSteadyFrameMakesNoGarbage() {
        Sound shot = level("shot", 0.1, 0.01);
        long camera = world.spawn(Transform.at(0, 0), Camera.of(1));
        SoundFixtures.copy("sweep.ogg", folder);
        audio.playMusic(Sound.of("sweep.ogg").withVolume(0.1f));
        for (int i = 0; i < 50; i++) {
            world.spawn(Transform.at(5 * i, 0), SoundLoop.of(LEVEL.withVolume(0.1f)));
        }
        world.addSystem(Phase.FIXED, context -> delta -> {
            audio.playAt(shot, 10, 10);
            audio.playOn(shot, camera);
            audio.bus("effects").setVolume(0.9f);
        });
        assertThat(garbageOfFrames()).isZero();
        assertThat(audio.voicesHeard()).isGreaterThan(10);
    }

    /** The least of many runs. The pools grow at first, and from JDK 25 LWJGL allocates until the JIT has seen it. */
    private long garbageOfFrames() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 300 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            run(100);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void misuseIsNamed() {
        assertThatThrownBy(() -> Sound.of(" ")).hasMessageContaining("path is blank");
        assertThatThrownBy(() -> LEVEL.withVolume(80)).hasMessage("the volume is 80.0, but must be from 0.0 to 10.0");
        assertThatThrownBy(() -> LEVEL.withPitch(0)).hasMessageContaining("the pitch is 0.0");
        assertThatThrownBy(() -> LEVEL.withPan(Float.NaN)).hasMessageContaining("the pan is NaN");
        assertThatThrownBy(() -> LEVEL.withRange(-1)).hasMessageContaining("the range is -1.0");
        assertThatThrownBy(() -> LEVEL.withMostCopies(0)).hasMessageContaining("most copies are 0");
        assertThatThrownBy(() -> audio.bus("")).hasMessageContaining("name is blank");
        assertThatThrownBy(() -> audio.stopMusic(-1)).hasMessageContaining("fade is -1.0");
        assertThatThrownBy(() -> audio.setVoiceLimit(257)).hasMessageContaining("from 1 to 256");
        assertThatThrownBy(() -> Waveform.generate(0, time -> 0)).hasMessageContaining("length is 0.0");
        assertThatThrownBy(() -> Waveform.generate(1, time -> time / time)).hasMessageContaining("frame 0 is NaN");
        assertThatThrownBy(() -> Waveform.of(RATE, new float[1], new float[2])).hasMessageContaining("same number");
        assertThatThrownBy(() -> Audio.install(engine)).hasMessageContaining("has sound already");
        assertThatThrownBy(audio::stopRecording).hasMessageContaining("call startRecording");
        assertThatThrownBy(
                        () -> CompletableFuture.runAsync(audio::startRecording).join())
                .hasMessageContaining("engine's thread");
        long voice = audio.loop(LEVEL);
        engine.close();
        assertThat(audio.isPlaying(voice)).isFalse();
        assertThatThrownBy(() -> audio.play(LEVEL)).hasMessageContaining("the engine is closed");
    }
}
