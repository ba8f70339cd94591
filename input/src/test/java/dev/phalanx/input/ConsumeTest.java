package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsumeTest extends Rig {
    private final long menu =
            world.spawn(InputReceiver.of(Bindings.named("menu").button("ok", Key.SPACE, Key.W)));
    private final long hero = world.spawn(InputReceiver.of(HERO));
    private final List<Boolean> answers = new ArrayList<>();

    @Test
    void inInputItHidesThePressItsHoldAndItsReleaseFromBothStates() {
        assertThat(pressHoldAndRelease(Phase.INPUT)).containsExactly(List.of("", "", ""), List.of("", "", ""));
        assertThat(answers).containsExactly(true, false, false, false, false, false);
    }

    @Test
    void inFixedItActsOnStepsAlone() {
        assertThat(pressHoldAndRelease(Phase.FIXED)).containsExactly(List.of("", "", ""), List.of("PH", "H", "R"));
    }

    @Test
    void inUpdateItActsOnFramesAlone() {
        assertThat(pressHoldAndRelease(Phase.UPDATE)).containsExactly(List.of("PH", "H", "R"), List.of("", "", ""));
    }

    @Test
    void theNextPressAndOtherPressesOfTheSamePeriodStillShow() {
        feed.tap(Key.UP);
        play(() -> feed.tap(Key.SPACE));
        assertThat(read(hero, "jump")).isEqualTo("PPHR");
        assertThat(input.consume(menu, "ok")).isTrue();
        assertThat(List.of(read(hero, "jump"), read(menu, "ok"), read(Key.SPACE)))
                .containsExactly("PHR", "", "PHR");
        play(() -> feed.press(Key.SPACE));
        assertThat(read(hero, "jump")).isEqualTo("PH");
    }

    @Test
    void aPressThatAConsumedOneHadCoveredShows() {
        feed.press(Key.SPACE);
        play(() -> feed.press(Key.UP));
        input.consume(menu, "ok");
        assertThat(read(hero, "jump")).isEqualTo("PH");
        play(() -> feed.release(Key.UP));
        assertThat(read(hero, "jump")).isEqualTo("R");
    }

    @Test
    void noAxisFollowsAConsumedKeyNotEvenThatOfALaterReceiver() {
        play(() -> feed.press(Key.W));
        input.consume(menu, "ok");
        assertMove(hero, 0, 0);
        long late = world.spawn(InputReceiver.of(HERO));
        tick();
        assertMove(hero, 0, 0);
        assertMove(late, 0, 0);
    }

    @Test
    void aPressIsHiddenFromAReceiverThatHasBeenReboundSinceItWasTakenIn() {
        feed.tap(Key.SPACE);
        frameWithNoStep();
        input.rebind(HERO, "jump", Key.J);
        world.step();
        assertThat(read(hero, "jump")).isEqualTo("PHR");
        assertThat(input.consume(menu, "ok")).isTrue();
        assertThat(read(hero, "jump")).isEmpty();
    }

    @Test
    void aFloodOfPressesIsConsumedOnce() {
        IntStream.range(0, 1000).forEach(i -> feed.tap(Key.SPACE));
        play(() -> feed.press(Key.SPACE));
        assertThat(List.of(input.consume(menu, "ok"), input.consume(menu, "ok")))
                .containsExactly(true, false);
        tick();
        assertThat(read(menu, "ok")).isEmpty();
    }

    @Test
    void aTriggerTapsOneReceiverThroughCaptureAndPause() {
        long twin = world.spawn(InputReceiver.of(HERO));
        List<String> steps = log(Phase.FIXED, () -> read(hero, "jump") + "/" + read(twin, "jump"));
        List<String> frames = log(Phase.UPDATE, () -> read(hero, "jump") + "/" + read(twin, "jump"));
        input.capture(menu);
        world.time().setSpeed(0);
        play(() -> input.trigger(hero, "jump"), () -> world.time().setSpeed(1), Rig::nothing);
        assertThat(frames).containsExactly("PHR/", "/", "/");
        assertThat(steps).containsExactly("PHR/", "/");
        assertThatThrownBy(() -> input.trigger(hero, "move")).hasMessageContaining("is a vector");
    }

    @Test
    void aTriggerIsConsumedForItsReceiverAloneAndAKeyBesideItForAll() {
        system(Phase.INPUT, () -> answers.add(input.consume(menu, "ok")));
        List<String> steps = log(Phase.FIXED, () -> read(menu, "ok") + "/" + read(hero, "jump"));
        input.trigger(hero, "jump");
        play(() -> input.trigger(menu, "ok"));
        feed.tap(Key.SPACE);
        play(() -> input.trigger(menu, "ok"));
        assertThat(answers).containsExactly(true, true);
        assertThat(steps).containsExactly("/PHR", "/");
    }

    /** What the hero's steps, and then its frames, show. */
    private List<List<String>> pressHoldAndRelease(Phase consumer) {
        system(consumer, () -> {
            answers.add(input.consume(menu, "ok"));
            answers.add(input.consume(menu, "ok"));
        });
        List<String> steps = log(Phase.FIXED, hero, "jump");
        List<String> frames = log(Phase.UPDATE, hero, "jump");
        play(() -> feed.press(Key.SPACE), Rig::nothing, () -> feed.release(Key.SPACE));
        return List.of(steps, frames);
    }
}
