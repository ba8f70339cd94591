package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import dev.phalanx.rollback.Rollback;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class DrivingTest extends Rig {
    private static final StepInput IDLE = StepInput.idle(HERO);
    private static final StepInput RUN_AND_JUMP =
            StepInput.builder(HERO).press("jump").vector("move", 1, 0).build();

    private final long hero = world.spawn(InputReceiver.of(HERO));

    @Test
    void inAStepASampleIsWhatThatStepReads() {
        List<StepInput> samples = log(Phase.FIXED, () -> input.sample(hero));
        feed.press(Key.D);
        play(() -> feed.press(Key.SPACE), Rig::nothing, () -> feed.focus(false), () -> input.trigger(hero, "jump"));
        assertThat(samples)
                .containsExactly(
                        RUN_AND_JUMP,
                        RUN_AND_JUMP.withoutEdges(),
                        StepInput.builder(HERO).release("jump").build(),
                        StepInput.builder(HERO).tap("jump").build());
    }

    @Test
    void outsideAStepASampleIsWhatTheNextWillGetHoweverOftenItIsAsked() {
        feed.press(Key.D);
        feed.press(Key.SPACE);
        assertThat(List.of(input.sample(hero), input.sample(hero))).containsOnly(RUN_AND_JUMP);
        world.step();
        assertThat(read(hero, "jump")).isEqualTo("PH");
        assertThat(input.sample(hero)).isEqualTo(RUN_AND_JUMP.withoutEdges());
    }

    @Test
    void withNoNewerValueHoldsAndAxesStayAndEdgesDoNot() {
        List<String> steps = log(Phase.FIXED, () -> read(hero, "jump") + move(hero).x);
        List<String> frames = log(Phase.UPDATE, hero, "jump");
        play(() -> input.drive(hero, RUN_AND_JUMP), () -> feed.tap(Key.SPACE));
        play(() -> input.drive(hero, StepInput.builder(HERO).tap("jump").build()), Rig::nothing);
        assertThat(steps).containsExactly("PH1.0", "H1.0", "PHR0.0", "0.0");
        assertThat(frames).as("frames read the devices").containsExactly("", "PHR", "", "");
    }

    @Test
    void aBotInAStepIsReadAtOnceByItsReceiverAlone() {
        long twin = world.spawn(InputReceiver.of(HERO));
        system(Phase.FIXED, () -> input.drive(hero, RUN_AND_JUMP));
        List<String> steps = log(Phase.FIXED, () -> read(hero, "jump") + "/" + read(twin, "jump"));
        tick();
        assertThat(steps).containsExactly("PH/");
    }

    @Test
    void undrivingReleasesOnceAndWhatTheDevicesHoldNeedsANewPress() {
        List<String> steps = log(Phase.FIXED, () -> read(hero, "jump") + move(hero).x);
        input.drive(hero, RUN_AND_JUMP);
        feed.press(Key.A);
        play(() -> feed.press(Key.SPACE), () -> assertThat(input.undrive(hero)).isTrue(), Rig::nothing);
        play(() -> feed.release(Key.SPACE), () -> feed.press(Key.SPACE));
        assertThat(steps).containsExactly("PH1.0", "R-1.0", "-1.0", "-1.0", "PH-1.0");
        assertThat(input.undrive(hero)).isFalse();
    }

    @Test
    void aDrivenReceiverIsOutsideCaptureAndConsumption() {
        long menu = world.spawn(InputReceiver.of(HERO));
        input.capture(menu);
        input.drive(hero, RUN_AND_JUMP);
        feed.press(Key.SPACE);
        assertThat(input.sample(hero)).as("the menu has the devices").isEqualTo(IDLE);
        world.step();
        assertThat(input.consume(hero, "jump")).isTrue();
        assertThat(List.of(read(hero, "jump"), read(menu, "jump"))).containsOnly("PH");
        assertThat(input.consume(menu, "jump")).isTrue();
        assertThat(read(hero, "jump")).isEqualTo("PH");

        input.releaseCapture(menu);
        edit(hero, receiver -> receiver.withAutoCapture(true));
        play(() -> feed.press(Key.UP));
        assertThat(read(menu, "jump")).isEqualTo("PH");
    }

    @Test
    void aValueForOtherActionsIsRefusedButAnOfferedActionReadsIdle() {
        assertThatThrownBy(() -> input.drive(hero, StepInput.idle(DOORS)))
                .hasMessageContaining("no action \"interact\"");
        input.offer(hero, DOORS);
        play(() -> input.drive(hero, RUN_AND_JUMP));
        assertThat(List.of(read(hero, "jump"), read(hero, "interact"))).containsExactly("PH", "");
    }

    @Test
    void rerunStepsTakeNoLiveInputAndLoseNone() {
        List<String> steps = log(Phase.FIXED, () -> read(hero, "jump") + "/" + read(Key.SPACE));
        List<KeyTyped> events = inbox(Phase.FIXED, KeyTyped.class);
        Rollback<Integer> rollback = Rollback.of(world, 8, (step, value) -> {});
        feed.press(Key.SPACE);
        frameWithNoStep();
        rollback.advance(0);
        rollback.advance(0);
        feed.release(Key.SPACE);
        feed.tap(Key.UP);
        rollback.correct(0, 1);
        rollback.advance(0);
        assertThat(steps).containsExactly("PH/PH", "H/H", "/", "/", "PHR/R");
        assertThat(events).extracting(KeyTyped::key).containsExactly(Key.SPACE, Key.UP);
    }

    @Test
    void holdsWithNoNewerValueAreRewoundWithTheWorld() {
        Rollback<Optional<StepInput>> rollback =
                Rollback.of(world, 8, (step, value) -> value.ifPresent(given -> input.drive(hero, given)));
        List<String> steps = log(Phase.FIXED, hero, "jump");
        rollback.advance(Optional.of(RUN_AND_JUMP));
        rollback.advance(Optional.of(RUN_AND_JUMP.withoutEdges()));
        rollback.advance(Optional.of(IDLE));
        rollback.correct(1, Optional.empty());
        rollback.catchUp();
        assertThat(steps).containsExactly("PH", "H", "", "H", "");
    }

    @Test
    void aTriggerFromAStepIsNotRepeatedByItsRerun() {
        system(Phase.FIXED, () -> input.trigger(hero, "jump"));
        Rollback<Integer> rollback = Rollback.of(world, 8, (step, value) -> {});
        rollback.advance(0);
        rollback.correct(0, 1);
        rollback.catchUp();
        assertThat(input.sample(hero).presses("jump")).isEqualTo(1);
    }

    @Test
    void aReplayInTheSameWorldGivesTheRecordedValuesWhateverIsDrivenBetweenSteps() {
        List<String> steps = log(Phase.FIXED, hero, "jump");
        Snapshot start = world.snapshot();
        Recording recording = input.record();
        play(() -> feed.tap(Key.SPACE), () -> input.drive(hero, RUN_AND_JUMP), Rig::nothing, Rig::nothing);
        world.restore(start);
        input.replay(recording.stop());
        play(Rig::nothing, Rig::nothing, () -> input.drive(hero, IDLE), Rig::nothing);
        assertThat(steps).containsExactly("PHR", "PH", "H", "H", "PHR", "PH", "H", "H");
    }

    @Test
    void aStepThatDrivesWithItsOwnSampleReplaysAlike() {
        system(Phase.FIXED, () -> {
            float x = input.sample(hero).vector("move", new Vector2f()).x;
            input.drive(hero, StepInput.builder(HERO).vector("move", -x, 0).build());
        });
        List<Float> steps = log(Phase.FIXED, () -> move(hero).x);
        Recording recording = input.record();
        play(() -> feed.press(Key.D), () -> feed.release(Key.D));
        play(() -> input.replay(recording.stop()), Rig::nothing);
        assertThat(steps).containsExactly(-1f, 0f, -1f, 0f);
    }

    @Test
    void aHoldThatIsGivenInEveryStepIsRewoundHoweverLongItHasLasted() {
        play(() -> input.drive(hero, RUN_AND_JUMP));
        Snapshot early = world.snapshot();
        for (int step = 0; step < 2000; step++) {
            play(() -> input.drive(hero, RUN_AND_JUMP));
        }
        world.restore(early);
        world.step();
        assertThat(read(hero, "jump")).isEqualTo("H");
    }

    @Test
    void aRollbackPastASpawnKeepsThatEntitysCaptureAndTrigger() {
        List<Long> menus = new ArrayList<>();
        Rollback<Integer> rollback = Rollback.of(world, 8, (step, value) -> {
            if (step == 0) {
                menus.add(world.spawn(InputReceiver.of(HERO)));
            }
        });
        rollback.advance(0);
        input.capture(menus.get(0));
        input.trigger(menus.get(0), "jump");
        feed.tap(Key.SPACE);
        rollback.correct(0, 1);
        rollback.advance(0);
        assertThat(List.of(read(menus.get(1), "jump"), read(hero, "jump"))).containsExactly("PPHR", "");
    }
}
