package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;

class ButtonTest extends Rig {
    private final long hero = world.spawn(InputReceiver.of(HERO));
    private final List<String> steps = log(Phase.FIXED, hero, "jump");
    private final List<String> frames = log(Phase.UPDATE, hero, "jump");

    @Test
    void aTapInAFrameWithNoStepShowsInTheFirstFrameAndTheFirstOfThreeSteps() {
        feed.tap(Key.SPACE);
        frameWithNoStep();
        world.update(0.3f);
        assertThat(frames).containsExactly("PHR", "");
        assertThat(steps).containsExactly("PHR", "", "");
    }

    @Test
    void aPressInAFrameWithNoStepIsAnEdgeInOneStep() {
        feed.press(Key.SPACE);
        frameWithNoStep();
        world.update(0.3f);
        assertThat(frames).containsExactly("PH", "H");
        assertThat(steps).containsExactly("PH", "H", "H");
    }

    @Test
    void aTapBetweenTwoUpdatesShowsBothEdgesOnceForAKeyAndForAMouseButton() {
        play(() -> feed.tap(Key.SPACE), Rig::nothing, () -> feed.tap(MouseButton.LEFT), Rig::nothing);
        assertThat(frames).isEqualTo(steps).containsExactly("PHR", "", "PHR", "");
    }

    @Test
    void aReleaseAndANewPressShowBothEdgesAndLeaveItDown() {
        play(
                () -> feed.press(Key.SPACE),
                () -> {
                    feed.release(Key.SPACE);
                    feed.press(Key.SPACE);
                },
                Rig::nothing);
        assertThat(frames).isEqualTo(steps).containsExactly("PH", "PHR", "H");
    }

    @Test
    void pressesCountUpToFifteen() {
        play(() -> tapTimes(3), () -> tapTimes(15), () -> tapTimes(16), () -> tapTimes(1000), Rig::nothing);
        String most = "P".repeat(15) + "HR";
        assertThat(frames).isEqualTo(steps).containsExactly("PPPHR", most, most, most, "");
    }

    @Test
    void anActionIsDownWhileAnyOfItsBindingsIsAndRepeatsMakeNoEdge() {
        play(
                () -> feed.press(Key.SPACE),
                () -> feed.press(Key.UP),
                () -> feed.press(Key.UP),
                () -> feed.release(Key.SPACE),
                () -> feed.release(Key.UP),
                () -> feed.repeat(Key.UP));
        assertThat(frames).isEqualTo(steps).containsExactly("PH", "H", "H", "H", "R", "");
    }

    @Test
    void losingTheFocusReleasesAKeyAndAButtonOnceWhateverComesLate() {
        long door = world.spawn(InputReceiver.of(DOORS));
        List<String> clicks = log(Phase.UPDATE, door, "interact");
        feed.press(Key.SPACE);
        play(() -> feed.press(MouseButton.LEFT), () -> feed.focus(false), () -> feed.focus(true), () -> {
            feed.release(Key.SPACE);
            feed.release(MouseButton.LEFT);
        });
        assertThat(frames).isEqualTo(steps).isEqualTo(clicks).containsExactly("PH", "R", "", "");
    }

    @Test
    void aPressAtSpeedZeroIsNoEdgeInAnyStep() {
        play(() -> whilePaused(() -> feed.tap(Key.SPACE)), () -> whilePaused(() -> feed.press(Key.SPACE)));
        play(() -> whilePaused(() -> feed.release(Key.SPACE)));
        assertThat(frames).containsExactly("PHR", "", "PH", "H", "R", "");
        assertThat(steps).containsExactly("", "H", "R");
    }

    @Test
    void aLongPauseKeepsTheEdgesFromBeforeItAndNoneOfItsOwn() {
        feed.tap(Key.UP);
        frameWithNoStep();
        whilePaused(() -> tapTimes(2000));
        tick();
        whilePaused(() -> tapTimes(2000));
        tick();
        assertThat(steps).containsExactly("PHR", "");
    }

    @Test
    void aBareStepTakesInEventsAndTheNextFrameStillSeesThem() {
        feed.press(Key.SPACE);
        world.step();
        assertThat(read(hero, "jump")).isEqualTo("PH");
        world.step();
        assertThat(read(hero, "jump")).isEqualTo("H");
        frameWithNoStep();
        assertThat(read(hero, "jump")).isEqualTo("PH");
        assertThat(steps).containsExactly("PH", "H");
    }

    @Test
    void inputAndRenderReadTheFrame() {
        List<String> first = log(Phase.INPUT, hero, "jump");
        List<String> last = log(Phase.RENDER, hero, "jump");
        feed.tap(Key.SPACE);
        world.update(0.2f);
        assertThat(first).isEqualTo(last).containsExactly("PHR");
        assertThat(read(hero, "jump")).as("the second step advanced last").isEmpty();
    }

    @Test
    void rawControlsCanBePolledAndAModifierMeansEitherSide() {
        List<String> log = log(Phase.FIXED, () -> read(Key.CONTROL) + "/" + read(Key.RIGHT_CONTROL));
        play(
                () -> feed.press(Key.LEFT_CONTROL),
                () -> feed.press(Key.RIGHT_CONTROL),
                () -> feed.release(Key.CONTROL),
                () -> feed.release(Key.RIGHT_CONTROL));
        assertThat(log).containsExactly("PH/", "H/PH", "H/H", "R/R");
        assertThat(read(Key.LEFT)).isEmpty();
    }

    @Test
    void aFloodDropsNewEventsButNeverWhatLetsGo() {
        InputSource pad = plug();
        InputSource other = plug();
        feed.press(Key.SPACE);
        feed.axis(pad, PadAxis.LEFT_X, 1);
        feed.press(other, PadButton.B);
        feed.press(Key.Z);
        tick();
        for (int i = 0; i < 3000; i++) {
            feed.tap(Key.X);
        }
        feed.type("lost");
        feed.release(Key.SPACE);
        feed.axis(pad, PadAxis.LEFT_X, 0);
        feed.unplug(other);
        tick();
        assertThat(feed.dropped()).isEqualTo(3000 - 2048 + 4);
        assertThat(frames).containsExactly("PH", "R");
        assertThat(List.of(read(PadButton.B), read(Key.Z))).containsExactly("R", "H");
        assertMove(hero, 0, 0);
        tick();
        assertThat(read(Key.X)).isEmpty();
    }

    @Test
    void movesInARowMergeAndSoAreNeverDropped() {
        for (int x = 0; x <= 10_000; x++) {
            feed.moveTo(x, 0);
        }
        tick();
        assertThat(feed.dropped()).isZero();
        assertThat(input.axis(hero, "turn")).isEqualTo(10_000);
    }

    private void tapTimes(int count) {
        for (int i = 0; i < count; i++) {
            feed.tap(Key.SPACE);
        }
    }

    private void whilePaused(Runnable events) {
        world.time().setSpeed(0);
        events.run();
        tick();
        world.time().setSpeed(1);
    }
}
