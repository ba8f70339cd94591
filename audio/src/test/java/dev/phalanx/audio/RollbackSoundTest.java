package dev.phalanx.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import dev.phalanx.rollback.Rollback;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The input of a step is the number of clicks that it plays. */
class RollbackSoundTest extends MixTest {
    record Clicks(int count) {}

    private static final double HEIGHT = 1 / 128.0;
    private static final int LENGTH = 480;

    private Sound click;
    private Rollback<Integer> rollback;

    @BeforeEach
    void install() {
        // It ends in silence, because OpenAL draws any other end out.
        assets.add("click", Waveform.generate(0.011, time -> time < 0.00999 ? HEIGHT : 0));
        click = Sound.of("click").withMostCopies(100);
        audio.setVoiceLimit(100);
        rollback = Rollback.of(world, 8, (step, count) -> world.setResource(new Clicks(count)));
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            for (int i = 0; i < world.resource(Clicks.class).count(); i++) {
                audio.play(click);
            }
        });
    }

    /** By the area under the mix. */
    private long clicksIn(Runnable frames) {
        float[] mix = record(() -> {
            frames.run();
            run(2);
        })[0];
        return Math.round(
                IntStream.range(0, mix.length).mapToDouble(i -> mix[i]).sum() / (HEIGHT * LENGTH));
    }

    private long clicksOf(int... inputs) {
        return clicksIn(() -> {
            for (int input : inputs) {
                rollback.advance(input);
                run(1);
            }
        });
    }

    @Test
    void aReplayPlaysOnlyWhatIsNew() {
        assertThat(clicksOf(0, 1, 0, 2)).isEqualTo(3);
        rollback.correct(0, 1);
        assertThat(clicksOf(0)).isEqualTo(1);
        rollback.correct(3, 3);
        assertThat(clicksOf(0)).isEqualTo(1);
        assertThat(clicksOf(1, 1)).isEqualTo(2);
    }

    @Test
    void aSoundThatACorrectionMovesIsNotPlayedAgain() {
        assertThat(clicksOf(0, 1, 0, 0)).isEqualTo(1);
        rollback.correct(1, 0);
        rollback.correct(3, 1);
        assertThat(clicksOf(0)).isZero();
        rollback.correct(3, 0);
        assertThat(clicksOf(0, 1)).as("moved past the present").isZero();
        rollback.correct(6, 0);
        assertThat(clicksOf(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1))
                .as("long after")
                .isEqualTo(1);
    }

    @Test
    void theSoundsOfWhatNoReplayRepeatsAreAllHeard() {
        rollback.selfCheck(true);
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            if (!world.time().isReplay() && world.time().stepCount() % 3 == 0) {
                world.extensions().runUnrepeatable(() -> audio.play(click));
            }
        });
        assertThat(clicksOf(new int[12])).isEqualTo(4);
    }

    @Test
    void aRewindKeepsInMindWhatEarlierStepsHavePlayed() {
        assertThat(clicksOf(0, 0, 1, 0, 0, 0)).isEqualTo(1);
        rollback.rewindTo(4);
        assertThat(clicksOf(0)).isZero();
        rollback.correct(1, -1);
        assertThat(clicksOf(0)).isZero();
    }

    @Test
    void aCorrectionThatStopsTheMusicLeavesThePieceThatALaterStepBegan() {
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            if (world.resource(Clicks.class).count() == -1) {
                audio.stopMusic(0);
            } else if (world.time().stepCount() == 1) {
                audio.playMusic(LEVEL);
            }
        });
        clicksOf(0, 0, 0);
        rollback.correct(0, -1);
        rollback.advance(0);
        run(3);
        assertLevel(0.25);
    }

    /** Three loops begin after the stop, one of them outside the steps. Those of the corrections begin before it. */
    @Test
    void aReplayedStopOfABusEndsOnlyWhatCameBeforeIt() {
        Sound early = level("early", 1, 0.5);
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            long step = world.time().stepCount();
            if (world.resource(Clicks.class).count() == -1) {
                audio.loop(early);
            }
            if (step == 1) {
                audio.bus("effects").stopAll(0);
            }
            if (step == 1 || step == 2) {
                audio.loop(LEVEL);
            }
        });
        clicksOf(0, 0, 0);
        audio.loop(LEVEL);
        assertLevel(0.75);

        for (int step = 0; step < 2; step++) {
            rollback.correct(step, -1);
            rollback.advance(0);
            assertLevel(0.75);
        }
    }

    @Test
    void aLoopGoesOnWhenACorrectionGivesItsEntityAnotherId() {
        assets.add("ramp", Waveform.generate(1, time -> time));
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            if (world.resource(Clicks.class).count() == -1) {
                world.spawn(SoundLoop.of(Sound.of("click").withVolume(0)));
            } else if (world.time().stepCount() == 1) {
                world.spawn(SoundLoop.of(Sound.of("ramp").withPan(-1)));
                world.spawn(SoundLoop.of(LEVEL.withPan(1)));
            }
        });
        rollback.advance(0);
        rollback.advance(0);
        run(10);

        rollback.correct(0, -1);
        rollback.advance(0);

        assertLevels(11 / 60.0 - 0.001, 0.25);
    }

    @Test
    void theSelfCheckPlaysNothing() {
        rollback.selfCheck(true);
        assertThat(clicksOf(1, 0, 2, 1)).isEqualTo(4);
    }

    @Test
    void stepsThatAreLivedThroughAnewAfterARewindAreHeardAgain() {
        assertThat(clicksOf(1, 1)).isEqualTo(2);
        rollback.rewindTo(0);
        assertThat(clicksOf(1, 1)).isEqualTo(2);
    }

    @Test
    void aReplayOfMoreSoundsThanAreRememberedPlaysNone() {
        assertThat(clicksOf(0, 3000)).isEqualTo(100);
        rollback.correct(0, 1);
        assertThat(clicksOf(0)).isZero();
    }

    @Test
    void theHooksOfARestoreAndItsReplayPlayNothing() {
        record Bomb(int fuse) {}
        long bomb = world.spawn(new Bomb(1));
        world.onAdd(Bomb.class, (entity, value) -> audio.play(click));
        world.onRemove(Bomb.class, (entity, value) -> audio.play(click));
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            if (world.time().stepCount() == 1) {
                world.destroy(bomb);
            }
        });
        assertThat(clicksOf(0, 0, 0)).isEqualTo(1);
        rollback.correct(0, -1);
        assertThat(clicksOf(0)).isZero();
    }

    @Test
    void loopsAndMusicAreNotStartedAgain() {
        Sound later = level("later", 1, 0.125).withPan(1);
        assets.add("ramp", Waveform.generate(1, time -> time));
        List<Long> voices = new ArrayList<>();
        world.addExclusiveSystem(Phase.FIXED, delta -> {
            if (world.time().stepCount() == 1) {
                world.spawn(SoundLoop.of(Sound.of("ramp").withPan(-1)));
                voices.add(audio.loop(LEVEL.withPan(1)));
                audio.stopMusic(0);
                audio.playMusic(LEVEL.withPan(1));
            }
        });
        rollback.advance(0);
        rollback.advance(0);
        run(10);
        audio.playMusic(later);
        rollback.correct(0, -1);
        rollback.advance(0);
        assertLevels(11 / 60.0 - 0.001, 0.375);
        assertThat(voices).hasSize(2).containsOnly(voices.get(0));
    }

    @Test
    void anyCorrectionsThatAddSoundsEndWithEachHeardOnce() {
        Random random = new Random(3);
        int[] truth = new int[300];
        long heard = clicksIn(() -> {
            for (int step = 0; step < truth.length; step++) {
                truth[step] = random.nextInt(3);
                rollback.advance(truth[step]);
                int from = Math.max(0, step - random.nextInt(7));
                int to = Math.max(0, step - random.nextInt(7));
                int moved = random.nextInt(truth[from] + 1);
                truth[from] -= moved;
                truth[to] += moved + random.nextInt(2);
                rollback.correct(from, truth[from]);
                rollback.correct(to, truth[to]);
                run(1);
            }
            rollback.catchUp();
        });
        assertThat(heard).isEqualTo(IntStream.of(truth).sum());
    }
}
