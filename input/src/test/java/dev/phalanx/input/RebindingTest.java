package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import dev.phalanx.ecs.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RebindingTest extends Rig {
    private final long hero = world.spawn(InputReceiver.of(HERO));

    @Test
    void anOverrideHoldsForAllReceiversOfTheSetUntilItIsReset() {
        long placed = world.spawn(InputReceiver.of(HERO).withActivationDistance(5));
        long stranger = world.spawn(InputReceiver.of(Bindings.named("other").button("jump", Key.SPACE)));
        tick();
        assertThat(input.rebind(HERO, "jump", Key.J)).isEmpty();
        long late = world.spawn(InputReceiver.of(HERO));
        Function<Key, List<String>> tap = key -> {
            play(() -> feed.tap(key));
            return Stream.of(hero, placed, late, stranger)
                    .map(entity -> read(entity, "jump"))
                    .toList();
        };
        assertThat(tap.apply(Key.J)).containsExactly("PHR", "PHR", "PHR", "");
        assertThat(tap.apply(Key.SPACE)).containsExactly("", "", "", "PHR");
        assertThat(input.bindings(HERO, "jump")).containsExactly(Key.J);
        input.reset(HERO, "jump");
        assertThat(tap.apply(Key.SPACE)).containsOnly("PHR");
    }

    @Test
    void overridesLiveOutsideTheWorld() {
        Snapshot before = world.snapshot();
        input.rebind(HERO, "jump", Key.J);
        assertThat(world.get(hero, InputReceiver.class).bindings()).isSameAs(HERO);
        world.restore(before);
        play(() -> feed.tap(Key.J));
        assertThat(read(hero, "jump")).isEqualTo("PHR");
    }

    @Test
    void rebindingReturnsTheConflictsAndConflictsOnlyAsks() {
        assertThat(input.conflicts(HERO, "jump", Key.W, Key.G)).containsExactly("gas", "move");
        assertThat(input.bindings(HERO, "jump")).contains(Key.SPACE);
        assertThat(input.rebind(HERO, "gas", Key.SPACE)).containsExactly("jump");
        assertThat(input.conflicts(HERO, "jump", Key.G)).isEmpty();
        assertThat(input.conflicts(HERO, "jump", PadAxis.LEFT_Y.scale(-1))).containsExactly("move");
    }

    @Test
    void aModifiersSidesConflictButNotAChordWithItsPartsOrTwoDirectionsOfAnAxis() {
        Bindings set = Bindings.named("set")
                .button("a")
                .button("save", Chord.of(Key.CONTROL, Key.S))
                .button("run", Key.SHIFT)
                .button("next", MouseAxis.WHEEL);
        assertThat(input.conflicts(set, "a", Key.S, MouseAxis.WHEEL.scale(-1))).isEmpty();
        assertThat(input.conflicts(set, "a", Chord.of(Key.S, Key.LEFT_CONTROL), Key.RIGHT_SHIFT, MouseAxis.WHEEL))
                .containsExactly("save", "run", "next");
    }

    @Test
    void aBindingOfTheWrongKindIsRefused() {
        assertThatThrownBy(() -> input.rebind(HERO, "move", Key.W))
                .hasMessageContaining("hero.move is a vector, so it cannot be bound to key.w");
        assertThatThrownBy(() -> input.rebind(HERO, "fly", Key.W)).hasMessageContaining("no action \"fly\"");
        assertThat(input.bindings(HERO, "move")).hasSize(2);
    }

    @Test
    void aListenerAloneGetsTheNextPressAndMayRebind() {
        List<Object> events = inbox(Phase.UPDATE, Object.class);
        List<String> log = log(Phase.FIXED, () -> read(hero, "jump") + "/" + read(Key.UP));
        input.listen(binding -> input.rebind(HERO, "jump", binding));
        play(() -> feed.press(Key.UP), () -> feed.press(Key.UP), () -> feed.release(Key.UP));
        assertThat(events).isEmpty();
        assertThat(input.bindings(HERO, "jump")).containsExactly(Key.UP);
        play(() -> feed.press(Key.UP));
        assertThat(log).containsExactly("/", "/", "/", "PH/PH");
    }

    @Test
    void aListenerGetsButtonsTriggersSticksAndTheWheelButNoSmallMovement() {
        List<Binding> heard = new ArrayList<>();
        List<PointerEvent> events = inbox(Phase.UPDATE, PointerEvent.class);
        plug();
        for (Runnable press : List.<Runnable>of(
                () -> feed.tap(MouseButton.LEFT),
                () -> feed.tap(PadButton.A),
                () -> feed.axis(PadAxis.RIGHT_TRIGGER, 1),
                () -> feed.axis(PadAxis.LEFT_Y, -0.3f),
                () -> feed.axis(PadAxis.LEFT_Y, -1),
                () -> feed.scroll(-1))) {
            input.listen(heard::add);
            play(press);
            assertThat(read(hero, "jump")).isEmpty();
        }
        assertThat(heard)
                .extracting(Binding::text)
                .containsExactly("mouse.left", "pad.a", "pad.right_trigger", "pad.left_y * -1", "mouse.wheel * -1");
        assertThat(List.of(input.axis(hero, "gas"), input.axis(hero, "zoom"), move(hero).y))
                .containsOnly(0f);
        assertThat(events).isEmpty();
    }

    @Test
    void listeningCanBeCalledOff() {
        input.listen(binding -> input.rebind(HERO, "jump"));
        input.stopListening();
        play(() -> feed.tap(Key.SPACE));
        assertThat(read(hero, "jump")).isEqualTo("PHR");
    }

    @Test
    void aListenerThatThrowsLosesNoOtherEvent() {
        input.listen(binding -> input.rebind(HERO, "move", binding));
        feed.tap(Key.X);
        feed.tap(Key.SPACE);
        assertThatThrownBy(this::tick).hasMessageContaining("cannot be bound to key.x");
        frameWithNoStep();
        assertThat(read(hero, "jump")).isEqualTo("PHR");
    }
}
