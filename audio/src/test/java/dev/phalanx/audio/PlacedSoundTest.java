package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.render.view.Camera;
import dev.phalanx.render.view.RenderTypes;
import dev.phalanx.save.SaveFormat;
import dev.phalanx.spatial.Transform;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacedSoundTest extends MixTest {
    @ParameterizedTest
    @CsvSource({
        "100, 50, 1, 1",
        "200, 0, 0.2, 1",
        "50, 100, 1, 0.6",
        "250, 50, 0.1, 0.5",
        "100, 175, 0.25, 0.25",
        "-100, 50, 0, 0",
        "NaN, 50, 0, 0",
        "Infinity, 50, 0, 0"
    })
    void aSoundIsPannedAcrossThePictureAndFadesOutsideIt(float x, float y, double left, double right) {
        audio.playAt(LEVEL, x, y);
        assertLevels(0.25 * left, 0.25 * right);
    }

    @Test
    void theCamerasPlaceZoomAndTurnOfThisVeryFrameCount() {
        long camera = world.spawn(Transform.at(0, 0), Camera.of(2));
        run(1);
        world.addExclusiveSystem(Phase.RENDER, delta -> {
            if (world.time().stepCount() == 2) {
                world.set(camera, Transform.at(5000, 5000));
                audio.playAt(LEVEL, 5025, 5000);
            }
        });
        assertLevels(0.15, 0.25);
        world.set(camera, Transform.at(5000, 5000).withRotation((float) Math.PI));
        assertLevels(0.25, 0.15);
        world.set(camera, Camera.of(6));
        assertLevels(0.125, 0.025);
    }

    @Test
    void aRangeGoesByTheDistanceInTheWorld() {
        world.spawn(Transform.at(0, 0), Camera.of(0.01f));
        long fire = world.spawn(Transform.at(0, 30), SoundLoop.of(LEVEL.withRange(40)));
        assertLevel(0.0625);
        world.set(fire, Transform.at(0, 40));
        assertLevel(0);
        assertThat(audio.voicesHeard()).isZero();
    }

    @Test
    void aOneShotFollowsItsEntityAndStaysBehind() {
        long ship = world.spawn(Transform.at(0, 50));
        long gun = world.spawn();
        world.setParent(gun, ship);
        audio.playOn(LEVEL, gun);
        assertLevels(0.25, 0.05);
        world.set(ship, Transform.at(200, 50));
        assertLevels(0.05, 0.25);
        world.destroy(ship);
        assertLevels(0.05, 0.25);
        audio.playOn(LEVEL, gun);
        assertLevels(0.3, 0.5);
    }

    @Test
    void aLoopPlaysWhileItsEntityHasItAndIsAttached() {
        long radio = world.spawnLocal(SoundLoop.of(LEVEL));
        run(100);
        audio.master().stopAll(0);
        assertLevel(0.25);
        List<Runnable> endings =
                List.of(() -> world.detach(radio), () -> world.remove(radio, SoundLoop.class), world::clear);
        for (Runnable ending : endings) {
            world.attach(radio);
            world.set(radio, SoundLoop.of(LEVEL));
            assertLevel(0.25);
            ending.run();
            run(4);
            assertLevel(0);
        }
    }

    @Test
    void newSettingsMakeNoBreakButANewPathStartsOver() {
        assets.add("ramp", Waveform.generate(1, time -> time));
        long radio = world.spawn(SoundLoop.of("ramp"));
        run(29);
        world.set(radio, SoundLoop.of(Sound.of("ramp").withPan(1)));
        assertLevels(0, 0.499);
        world.set(radio, SoundLoop.of(LEVEL.withBus("radio")));
        audio.bus("radio").setVolume(0.5f);
        run(4);
        assertLevel(0.125);
        world.mapper(SoundLoop.class).floatField("sound.volume").set(radio, -3);
        world.mapper(SoundLoop.class).floatField("sound.pitch").set(radio, Float.NaN);
        assertLevel(0);
    }

    @Test
    void ofManyLoopsTheNearestAreHeard() {
        long camera = world.spawn(Transform.at(0, 0), Camera.of(1));
        for (int i = 0; i < 2000; i++) {
            world.spawn(
                    Transform.at(0, 100 * i), SoundLoop.of(LEVEL.withRange(400).withMostCopies(1)));
        }
        for (int y : new int[] {20, 90_020, 150_080}) {
            world.set(camera, Transform.at(0, y));
            assertLevel(0.25 * 0.95);
        }
    }

    @Test
    void loopsFollowRestoresAndSavesAndAreInNoChecksum() {
        SaveFormat format = SaveFormat.builder()
                .include(RenderTypes.SAVED)
                .include(AudioTypes.SAVED)
                .build();
        Snapshot silent = world.snapshot();
        long radio = world.spawn(Transform.at(100, 50), SoundLoop.of(LEVEL));
        long checksum = world.checksum();
        world.set(radio, SoundLoop.of(LEVEL.withVolume(2)));
        assertThat(world.checksum()).isEqualTo(checksum);
        format.save(world, folder.resolve("game.save"));
        assertLevel(0.5);
        Snapshot loud = world.snapshot();
        world.set(radio, SoundLoop.of(LEVEL));
        assertLevel(0.25);
        world.restore(loud);
        assertLevel(0.5);
        for (int round = 0; round < 2; round++) {
            world.set(radio, SoundLoop.of(LEVEL));
            assertLevel(0.25);
            format.load(world, folder.resolve("game.save"));
            run(4);
            assertLevel(0.5);
        }
        world.restore(silent);
        run(4);
        assertLevel(0);
    }
}
