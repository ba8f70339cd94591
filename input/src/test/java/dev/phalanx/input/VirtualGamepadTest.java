package dev.phalanx.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.phalanx.ecs.Phase;
import dev.phalanx.spatial.Transform;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.junit.jupiter.api.Test;

class VirtualGamepadTest extends Rig {
    private final VirtualGamepad pad =
            VirtualGamepad.builder().left(Key.LEFT).a(Key.SPACE).build();
    private final VirtualGamepad.Button left = pad.buttons().get(0);
    private final VirtualGamepad.Button a = pad.buttons().get(1);
    private final List<PointerEvent> pointerEvents = inbox(Phase.UPDATE, PointerEvent.class);

    VirtualGamepadTest() {
        input.show(pad);
    }

    @Test
    void aClickOnAPressesSpaceForWhateverHearsTheKeyboardAndIsNoClick() {
        long typist = world.spawn(InputReceiver.of(HERO).withSources(input.keyboard()));
        long clicker = world.spawn(InputReceiver.of(HERO).withSources(input.mouse()));
        List<KeyTyped> keys = inbox(Phase.UPDATE, KeyTyped.class);
        assertThat(pad.buttons())
                .extracting(VirtualGamepad.Button::role, VirtualGamepad.Button::key)
                .containsExactly(tuple(VirtualGamepad.Role.LEFT, Key.LEFT), tuple(VirtualGamepad.Role.A, Key.SPACE));
        play(() -> moveTo(a));
        pointerEvents.clear();
        play(() -> feed.tap(MouseButton.LEFT));
        assertThat(List.of(read(typist, "jump"), read(Key.SPACE))).containsOnly("PHR");
        assertThat(List.of(read(clicker, "jump"), read(MouseButton.LEFT))).containsOnly("");
        assertThat(pointerEvents).isEmpty();
        assertThat(keys).containsExactly(new KeyTyped(Key.SPACE, false));
    }

    @Test
    void aButtonIsFoundByItsRole() {
        assertThat(pad.button(VirtualGamepad.Role.A)).isEqualTo(a);
        assertThatThrownBy(() -> pad.button(VirtualGamepad.Role.B))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("the virtual gamepad has no button B, only [LEFT, A]");
    }

    @Test
    void slidingChangesButtonsAndSlidingOffReleases() {
        play(() -> moveTo(left));
        pointerEvents.clear();
        List<String> log = log(Phase.FIXED, () -> read(Key.LEFT) + "/" + read(Key.SPACE));
        play(() -> feed.press(MouseButton.LEFT), () -> feed.moveTo(left.x(), left.y()), () -> moveTo(a));
        assertThat(List.of(input.isTouched(left), input.isTouched(a))).containsExactly(false, true);
        play(() -> feed.moveTo(400, 10), () -> feed.release(MouseButton.LEFT));
        assertThat(log).containsExactly("PH/", "H/", "R/PH", "/R", "/");
        assertThat(pointerEvents).isEmpty();
    }

    @Test
    void aPressThatStartsElsewhereOrOnAnOmittedButtonIsAMousePress() {
        VirtualGamepad.Button omitted =
                VirtualGamepad.builder().b(Key.B).build().buttons().get(0);
        moveTo(omitted);
        play(() -> feed.press(MouseButton.LEFT), () -> moveTo(a));
        assertThat(List.of(read(MouseButton.LEFT), read(Key.SPACE), read(Key.B)))
                .containsExactly("H", "", "");
    }

    @Test
    void theKeyIsDownWhileEitherSourceHoldsItAndHidingOrLosingTheFocusReleases() {
        List<String> log = log(Phase.FIXED, () -> read(Key.SPACE));
        moveTo(a);
        play(() -> feed.press(MouseButton.LEFT), () -> feed.tap(Key.SPACE), () -> feed.focus(false));
        play(() -> feed.press(MouseButton.LEFT), input::hideGamepad, () -> feed.release(MouseButton.LEFT));
        assertThat(log).containsExactly("PH", "H", "R", "PH", "R", "");
        assertThat(input.shownGamepad()).isNull();
        assertThat(pointerEvents).hasOnlyElementsOfType(PointerMove.class);
    }

    @Test
    void itsKeysComeFromTheKeyboardsAvatar() {
        long door = world.spawn(Transform.at(-500, 0), InputReceiver.of(HERO).withActivationDistance(1));
        input.setAvatar(input.keyboard(), world.spawn(Transform.at(-500, 1)));
        moveTo(a);
        play(() -> feed.press(MouseButton.LEFT));
        assertThat(read(door, "jump")).isEqualTo("PH");
    }

    @Test
    void allEightButtonsFitThePictureAndNoneOverlaps() {
        VirtualGamepad full = VirtualGamepad.builder()
                .up(Key.W)
                .down(Key.S)
                .left(Key.A)
                .right(Key.D)
                .a(Key.H)
                .b(Key.J)
                .x(Key.K)
                .y(Key.L)
                .build();
        input.show(full);
        for (Vector2f size : List.of(new Vector2f(320, 180), new Vector2f(90, 200))) {
            input.setPointerSpace(new PointerSpace() {
                @Override
                public void toVirtual(Vector2f position) {
                    position.mul(0.5f);
                }

                @Override
                public Vector2fc virtualSize() {
                    return size;
                }
            });
            assertThat(full.buttons()).hasSize(8).allSatisfy(button -> {
                assertThat(button.x()).isBetween(0f, size.x - button.width());
                assertThat(button.y()).isBetween(0f, size.y - button.height());
                feed.moveTo(2 * button.centerX(), 2 * button.centerY());
                play(() -> feed.tap(MouseButton.LEFT));
                assertThat(read(button.key())).isEqualTo("PHR");
            });
        }
    }

    private void moveTo(VirtualGamepad.Button button) {
        feed.moveTo(button.centerX(), button.centerY());
    }
}
