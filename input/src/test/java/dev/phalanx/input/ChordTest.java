package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phalanx.ecs.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChordTest extends Rig {
    private final long editor = world.spawn(InputReceiver.of(Bindings.named("editor")
            .button("save", Chord.of(Key.CONTROL, Key.S))
            .button("saveAs", Chord.of(Key.CONTROL, Key.SHIFT, Key.S))
            .button("squat", Key.S)
            .vector("move", Stick.keys(Key.W, Key.S, Key.A, Key.D))));
    private final List<String> log =
            log(Phase.FIXED, () -> read(editor, "saveAs") + "/" + read(editor, "save") + "/" + read(editor, "squat"));

    @Test
    void controlThenSPressesOnlySaveForAsLongAsSIsDown() {
        play(() -> feed.press(Key.RIGHT_CONTROL), () -> feed.press(Key.S));
        assertMove(editor, 0, 0);
        play(() -> feed.release(Key.RIGHT_CONTROL), () -> feed.release(Key.S), () -> feed.press(Key.S));
        assertThat(log).containsExactly("//", "/PH/", "/R/", "//", "//PH");
    }

    @Test
    void theOrderOfThePartsAndKeysOutsideTheChordDoNotMatter() {
        feed.press(Key.ALT);
        play(() -> feed.press(Key.S), () -> feed.press(Key.LEFT_CONTROL), () -> feed.release(Key.S));
        assertThat(log).containsExactly("//PH", "/PH/H", "/R/R");
    }

    @Test
    void aLongerChordHidesItsPressFromAShorterOne() {
        feed.press(Key.CONTROL);
        feed.press(Key.SHIFT);
        play(() -> feed.press(Key.S), () -> feed.release(Key.SHIFT));
        assertThat(log).containsExactly("PH//", "R//");
    }

    @Test
    void anotherReceiverStillGetsThePress() {
        long other = world.spawn(InputReceiver.of(Bindings.named("other").button("squat", Key.S)));
        feed.press(Key.CONTROL);
        play(() -> feed.press(Key.S));
        assertThat(read(other, "squat")).isEqualTo("PH");
    }

    @Test
    void aChordThatWasDownBeforeItWasGainedNeedsANewPressButNotOfItsModifier() {
        edit(editor, receiver -> receiver.withEnabled(false));
        feed.press(Key.CONTROL);
        play(
                () -> feed.press(Key.S),
                () -> edit(editor, receiver -> receiver.withEnabled(true)),
                () -> feed.release(Key.S),
                () -> feed.press(Key.S));
        assertThat(log).containsExactly("//", "//", "//", "/PH/");
    }

    @Test
    void aChordIsASetOfTwoOrMore() {
        assertThat(Chord.of(Key.S, Key.CONTROL))
                .isEqualTo(Chord.of(Key.CONTROL, Key.S))
                .hasSameHashCodeAs(Chord.of(Key.CONTROL, Key.S));
        assertThatThrownBy(() -> Chord.of(Key.S)).hasMessageContaining("two or more");
        assertThatThrownBy(() -> Chord.of(Key.CONTROL, Key.LEFT_CONTROL))
                .hasMessageContaining("key.left_control twice");
    }
}
