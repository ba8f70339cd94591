package dev.phalanx.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.audio.Audio;
import dev.phalanx.audio.Sound;
import dev.phalanx.audio.SoundLoop;
import dev.phalanx.audio.Waveform;
import dev.phalanx.ecs.Inbox;
import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.World;
import dev.phalanx.engine.Engine;
import dev.phalanx.engine.EngineConfig;
import dev.phalanx.engine.ScenePlan;
import dev.phalanx.rollback.Rollback;
import dev.phalanx.spatial.Transform;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundExamplesTest {
    record Fired(float x, float y) {}

    @TempDir
    Path folder;

    private Engine engine;
    private World world;

    /** Each file is a second at a level of 0.1. */
    @BeforeEach
    void open() {
        for (String name : List.of("shot.wav", "motor.wav", "fire.wav", "theme.ogg", "cave.ogg")) {
            Waveform.generate(1, time -> 0.1).saveWav(folder.resolve(name));
        }
        engine = Engine.open(EngineConfig.builder()
                .size(320, 180)
                .assetRoot(folder)
                .offscreen(true)
                .build());
        world = engine.world();
    }

    @AfterEach
    void close() {
        engine.close();
    }

    private void assertLevelsAfter(float seconds, double left, double right) {
        Audio audio = world.resource(Audio.class);
        audio.startRecording();
        engine.frame(seconds);
        Waveform mix = audio.stopRecording();
        assertThat((double) mix.samples(0)[mix.frames() - 1]).isCloseTo(left, within(1e-3));
        assertThat((double) mix.samples(1)[mix.frames() - 1]).isCloseTo(right, within(1e-3));
    }

    @Test
    void soundsMusicAndBuses() {
        Audio audio = Audio.install(engine);
        Sound shot = Sound.of("shot.wav").withVolume(0.6f);

        audio.playMusic(Sound.of("theme.ogg"));
        audio.play(shot);
        assertLevelsAfter(0.1f, 0.16, 0.16);

        long motor = audio.loop(Sound.of("motor.wav"));
        audio.setPitch(motor, 1.5f);
        assertLevelsAfter(0.1f, 0.26, 0.26);

        audio.stop(motor, 0.25f); // fades out in a quarter of a second
        assertLevelsAfter(1, 0.1, 0.1);

        ScenePlan cave = ScenePlan.of("cave", scene -> audio.playMusic(Sound.of("cave.ogg"), 2))
                .withFiles("cave.ogg", "shot.wav");
        engine.switchScene(cave).await();
        assertLevelsAfter(1, 0.1, 0.1);
        assertThat(audio.voicesHeard()).isEqualTo(2);

        audio.play(shot);
        audio.master().setVolume(0.8f);
        audio.bus("music").fadeTo(0.3f, 0.5f);
        audio.bus("effects").setPaused(true);
        assertLevelsAfter(0.6f, 0.024, 0.024);
    }

    @Test
    void soundsInTheWorld() {
        Audio audio = Audio.install(engine);
        Sound shot = Sound.of("shot.wav");

        long fire = world.spawn(
                Transform.at(40, 90), SoundLoop.of(Sound.of("fire.wav").withRange(300)));
        assertLevelsAfter(0.1f, 0.06, 0.024);
        world.destroy(fire);

        audio.playAt(shot, 320, 90);
        assertLevelsAfter(0.1f, 0.02, 0.1);
    }

    @Test
    void aReplayedShotIsHeardOnce() {
        Audio audio = Audio.install(engine);
        Sound shot = Sound.of("shot.wav");
        Rollback<Integer> rollback = Rollback.of(world, 8, (step, x) -> world.send(new Fired(x, 90)));

        world.addSystem(Phase.FIXED, context -> {
            Inbox<Fired> shots = context.inbox(Fired.class);
            return delta -> shots.forEach(fired -> audio.playAt(shot, fired.x(), fired.y()));
        });

        rollback.advance(160);
        assertLevelsAfter(0.1f, 0.1, 0.1);
        rollback.correct(0, 161);
        rollback.catchUp();
        assertLevelsAfter(0.1f, 0.1, 0.1);
    }

    @Test
    void aSoundMadeInCodeIsRecorded() {
        Audio audio = Audio.install(engine);

        engine.assets().add("beep", Waveform.generate(0.2, time -> Math.sin(2 * Math.PI * 880 * time) * (0.2 - time)));
        audio.play(Sound.of("beep"));
        assertLevelsAfter(0.5f, 0, 0);

        audio.startRecording();
        audio.play(Sound.of("beep").withPan(-1));
        engine.frame(0.5f);
        Waveform heard = audio.stopRecording();
        float[] left = heard.samples(0);
        heard.saveWav(folder.resolve("heard.wav"));

        assertThat(left[48 + 14]).isCloseTo(0.2f, within(1e-3f));
        assertThat(heard.samples(1)).containsOnly(0);
        assertThat(engine.assets().load("heard.wav", Waveform.class).samples(0)).isEqualTo(left);
    }
}
