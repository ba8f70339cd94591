package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.phalanx.ecs.Phase;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class AxisTest extends Rig {
    private final long hero = world.spawn(InputReceiver.of(HERO));
    private final InputSource pad = plug();

    @Test
    void wWithDIsADiagonalOfLengthOneAndOppositeKeysCancel() {
        feed.press(Key.W);
        play(() -> feed.press(Key.D));
        assertMove(hero, 0.707f, -0.707f);
        play(() -> feed.press(Key.A));
        assertThat(move(hero)).isEqualTo(new Vector2f(0, -1));
    }

    @Test
    void aTappedKeyMovesItsAxisOnceButOneThatWasTakenAwayDoesNot() {
        List<Float> steps = log(Phase.FIXED, () -> input.axis(hero, "turn"));
        play(() -> feed.tap(Key.Q), Rig::nothing, () -> {
            feed.press(Key.E);
            feed.focus(false);
        });
        assertThat(steps).containsExactly(-1f, 0f, 0f);
    }

    @Test
    void theDeadZoneIsRadialAndKeepsTheDirection() {
        play(() -> stick(pad, 0.1f, -0.1f));
        assertThat(move(hero)).isEqualTo(new Vector2f());
        play(() -> stick(pad, 0.3f, -0.4f));
        float length = (0.5f - 0.15f) / 0.85f;
        assertMove(hero, 0.6f * length, -0.8f * length);
        play(() -> stick(pad, 1, 1));
        assertMove(hero, 0.707f, 0.707f);
    }

    @Test
    void oneAxisOfAStickSharesTheRadialDeadZone() {
        long car = world.spawn(InputReceiver.of(Bindings.named("car").axis("steer", PadAxis.LEFT_X)));
        play(() -> stick(pad, 0.1f, 0.9f));
        double length = Math.hypot(0.1, 0.9);
        assertThat((double) input.axis(car, "steer")).isCloseTo(0.1 / length * (length - 0.15) / 0.85, within(1e-5));
    }

    @Test
    void aNewDeadZoneAppliesToAStickThatHoldsStill() {
        play(() -> stick(pad, 0.1f, 0), () -> input.setDeadZone(0));
        assertMove(hero, 0.1f, 0);
        play(() -> input.setDeadZone(0.5f));
        assertMove(hero, 0, 0);
        assertThatThrownBy(() -> input.setDeadZone(1)).hasMessageContaining("below 1");
    }

    @Test
    void theLongestBindingAndTheLongestPadWin() {
        InputSource second = plug();
        input.setDeadZone(0);
        stick(pad, 0.3f, 0);
        play(() -> stick(second, 0, 0.6f));
        assertMove(hero, 0, 0.6f);
        play(() -> feed.press(Key.A));
        assertMove(hero, -1, 0);
        feed.release(Key.A);
        play(() -> feed.unplug(second));
        assertMove(hero, 0.3f, 0);
    }

    @Test
    void aTriggerRunsFromZeroToOneAndAKeyCanStandInForIt() {
        List<Float> gas = log(Phase.FIXED, () -> input.axis(hero, "gas"));
        input.setDeadZone(0);
        for (float value : new float[] {0.25f, 7, -1}) {
            play(() -> feed.axis(PadAxis.RIGHT_TRIGGER, value));
        }
        play(() -> feed.press(Key.G));
        assertThat(gas).containsExactly(0.25f, 1f, 0f, 1f);
    }

    @Test
    void aBindingMayHaveAScale() {
        long camera = world.spawn(InputReceiver.of(Bindings.named("camera")
                .axis("pitch", MouseAxis.Y.scale(-0.5f))
                .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D).scale(0.5f), PadStick.LEFT)));
        feed.moveTo(0, 0);
        feed.moveTo(0, 10);
        play(() -> feed.press(Key.D));
        assertThat(input.axis(camera, "pitch")).isEqualTo(-5);
        assertMove(camera, 0.5f, 0);
        play(() -> stick(pad, -1, 0));
        assertMove(camera, -1, 0);
        assertThat(MouseAxis.Y.scale(2).scale(0.5f)).isEqualTo(MouseAxis.Y);
        assertThatThrownBy(() -> MouseAxis.Y.scale(Float.NaN)).hasMessageContaining("scale is NaN");
    }

    @Test
    void asAButtonAnAxisGoesDownAtAHalfAndUpBelowFourTenths() {
        long gun = world.spawn(InputReceiver.of(Bindings.named("gun").button("fire", PadAxis.LEFT_TRIGGER)));
        List<String> fire = log(Phase.FIXED, gun, "fire");
        input.setDeadZone(0);
        for (float value : new float[] {0.49f, 0.5f, 0.4f, 0.39f, 0.45f, 1, 0}) {
            play(() -> feed.axis(PadAxis.LEFT_TRIGGER, value));
        }
        assertThat(fire).containsExactly("", "PH", "H", "R", "", "PH", "R");
    }

    @Test
    void aNegativeScaleMakesAButtonOfTheOtherDirection() {
        long menu = world.spawn(InputReceiver.of(Bindings.named("menu")
                .button("up", PadAxis.LEFT_Y.scale(-1), MouseAxis.WHEEL)
                .button("down", PadAxis.LEFT_Y, MouseAxis.WHEEL.scale(-1))));
        List<String> log = log(Phase.FIXED, () -> read(menu, "up") + "/" + read(menu, "down"));
        play(() -> stick(pad, 0, -1), () -> stick(pad, 0, 1), () -> stick(pad, 0, 0));
        play(() -> feed.scroll(1), () -> feed.scroll(-0.3f), () -> feed.scroll(-0.3f), Rig::nothing);
        assertThat(log).containsExactly("PH/", "R/PH", "/R", "PHR/", "/", "/PHR", "/");
    }

    @Test
    void aTouchpadsFractionsTapOnceANotchForOldAndNewReceiversAlike() {
        InputReceiver receiver = InputReceiver.of(Bindings.named("menu").button("up", MouseAxis.WHEEL));
        long old = world.spawn(receiver.withActivationDistance(1));
        play(() -> feed.scroll(0.25f));
        long late = world.spawn(receiver);
        play(() -> IntStream.range(0, 9).forEach(i -> feed.scroll(0.25f)));
        assertThat(List.of(read(old, "up"), read(late, "up"))).containsOnly("PPPHR");
    }

    @Test
    void aTriggerThatIsGainedWhilePulledMovesAxesAtOnceAndPressesOnlyWhenPulledAnew() {
        play(() -> feed.axis(PadAxis.RIGHT_TRIGGER, 1));
        long gun = world.spawn(InputReceiver.of(
                Bindings.named("gun").button("fire", PadAxis.RIGHT_TRIGGER).axis("gas", PadAxis.RIGHT_TRIGGER)));
        List<String> fire = log(Phase.FIXED, gun, "fire");
        tick();
        assertThat(input.axis(gun, "gas")).isEqualTo(1);
        for (float value : new float[] {0.9f, 0.3f, 0.9f}) {
            play(() -> feed.axis(PadAxis.RIGHT_TRIGGER, value));
        }
        assertThat(fire).containsExactly("", "", "", "PH");
    }

    @Test
    void aTriggerBetweenItsThresholdsIsUpForANewcomerWhateverItIsForItsEquals() {
        InputReceiver receiver = InputReceiver.of(Bindings.named("gun").button("fire", PadAxis.LEFT_TRIGGER));
        input.setDeadZone(0);
        play(() -> feed.axis(PadAxis.LEFT_TRIGGER, 1));
        long early = world.spawn(receiver);
        play(Rig::nothing, () -> feed.axis(PadAxis.LEFT_TRIGGER, 0.45f));
        long late = world.spawn(receiver);
        play(() -> feed.axis(PadAxis.LEFT_TRIGGER, 1));
        assertThat(List.of(read(early, "fire"), read(late, "fire"))).containsExactly("", "PH");
    }

    @Test
    void mouseMotionAndTheWheelAreUnclampedSumsThatEachStateGetsOnce() {
        Supplier<String> both = () -> input.axis(hero, "turn") + " " + input.axis(hero, "zoom");
        List<String> steps = log(Phase.FIXED, both);
        List<String> frames = log(Phase.UPDATE, both);
        feed.moveTo(100, 50);
        feed.moveTo(90, 60);
        feed.scroll(1);
        frameWithNoStep();
        feed.moveTo(85, 60);
        feed.scroll(2);
        feed.warpTo(500, 500);
        world.update(0.2f);
        frameWithNoStep();
        assertThat(frames).containsExactly("-10.0 1.0", "-5.0 2.0", "0.0 0.0");
        assertThat(steps).containsExactly("-15.0 3.0", "0.0 0.0");
    }

    @Test
    void aFrameKeepsItsMotionWhenAStepEditsTheReceiver() {
        system(Phase.FIXED, () -> edit(hero, receiver -> receiver.withPriority(receiver.priority() + 1)));
        List<Float> frames = log(Phase.UPDATE, () -> input.axis(hero, "zoom"));
        feed.scroll(2);
        world.update(0.4f);
        assertThat(frames).containsExactly(2f);
    }

    @Test
    void stepsGetNoMotionFromAPause() {
        world.time().setSpeed(0);
        play(() -> feed.scroll(4));
        assertThat(input.axis(hero, "zoom")).isEqualTo(4);
        play(() -> world.time().setSpeed(1));
        assertThat(input.axis(hero, "zoom")).isZero();
    }

    @Test
    void oneEventOfSeveralNotchesTapsOnceForEach() {
        long menu = world.spawn(InputReceiver.of(Bindings.named("menu").button("next", MouseAxis.WHEEL)));
        List<Integer> presses = log(Phase.FIXED, () -> input.presses(menu, "next"));
        play(() -> feed.scroll(3), () -> feed.scroll(-2), () -> feed.scroll(1e9f));
        assertThat(presses).containsExactly(3, 0, 15);
    }

    @Test
    void aStickThatTurnsBetweenTwoPollsDoesNotPassThroughTheMiddle() {
        long walker = world.spawn(InputReceiver.of(Bindings.named("walker").button("go", PadStick.LEFT)));
        List<String> steps = log(Phase.FIXED, walker, "go");
        plug();
        play(() -> feed.axis(PadAxis.LEFT_X, 1));
        feed.axis(PadAxis.LEFT_X, 0);
        play(() -> feed.axis(PadAxis.LEFT_Y, 1));
        feed.axis(PadAxis.LEFT_Y, 0);
        play(() -> feed.axis(PadAxis.LEFT_Y, 1));
        assertThat(steps).containsExactly("PH", "H", "PHR");
    }

    private void stick(InputSource source, float x, float y) {
        feed.axis(source, PadAxis.LEFT_X, x);
        feed.axis(source, PadAxis.LEFT_Y, y);
    }
}
