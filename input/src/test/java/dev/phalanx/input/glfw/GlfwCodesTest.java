package dev.phalanx.input.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class GlfwCodesTest {
    @Test
    void everyPhysicalKeyHasATokenOfItsOwnAndOtherTokensAreIgnored() {
        List<Key> physical = new ArrayList<>(List.of(Key.values()));
        physical.removeAll(List.of(Key.SHIFT, Key.CONTROL, Key.ALT));
        assertThat(IntStream.rangeClosed(-1, 400).mapToObj(GlfwCodes::key).filter(Objects::nonNull))
                .containsExactlyInAnyOrderElementsOf(physical);
        assertThat(GlfwCodes.key(GLFW.GLFW_KEY_7)).isEqualTo(Key.DIGIT_7);
        assertThat(GlfwCodes.key(GLFW.GLFW_KEY_UNKNOWN)).isNull();
    }

    @Test
    void mouseButtonsFollowGlfwsOrder() {
        assertThat(GlfwCodes.button(GLFW.GLFW_MOUSE_BUTTON_RIGHT)).isEqualTo(MouseButton.RIGHT);
        assertThat(GlfwCodes.button(GLFW.GLFW_MOUSE_BUTTON_MIDDLE)).isEqualTo(MouseButton.MIDDLE);
        assertThat(GlfwCodes.button(GLFW.GLFW_MOUSE_BUTTON_8)).isNull();
    }

    @Test
    void onAFrenchLayoutABindingFollowsThePositionAndItsLabelIsTheUsersOwn() {
        Map<Integer, String> azerty =
                Map.of(GLFW.GLFW_KEY_W, "z", GLFW.GLFW_KEY_2, "é", GLFW.GLFW_KEY_WORLD_1, "<", GLFW.GLFW_KEY_KP_1, "1");
        World world = new World();
        Input input = Input.install(world);
        long hero = world.spawn(
                InputReceiver.of(Bindings.named("hero").button("up", Key.W).button("extra", Key.WORLD_1)));
        input.feed().press(GlfwCodes.key(GLFW.GLFW_KEY_W));
        input.feed().press(GlfwCodes.key(GLFW.GLFW_KEY_WORLD_1));
        world.step();
        assertThat(List.of(input.held(hero, "up"), input.held(hero, "extra"))).containsOnly(true);
        assertThat(Stream.of(
                                Key.W,
                                Key.DIGIT_2,
                                Key.WORLD_1,
                                Key.KP_1,
                                Key.LEFT_SHIFT,
                                Key.CONTROL,
                                Key.F10,
                                Key.DIGIT_3)
                        .map(key -> GlfwCodes.label(key, azerty::get)))
                .containsExactly("Z", "É", "<", "Keypad 1", "Left Shift", "Control", "F10", "3");
    }
}
