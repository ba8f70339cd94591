package dev.phalanx.input.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class GlfwCodesTest {
    @Test
    void everyKeyHasATokenOfItsOwn() {
        assertThat(IntStream.rangeClosed(-1, 400).mapToObj(GlfwCodes::key).filter(Objects::nonNull))
                .containsExactlyInAnyOrder(Key.values());
        assertThat(GlfwCodes.key(GLFW.GLFW_KEY_7)).isEqualTo(Key.DIGIT_7);
        assertThat(GlfwCodes.key(GLFW.GLFW_KEY_UNKNOWN)).isNull();
    }

    @Test
    void mouseButtonsFollowGlfwsOrder() {
        assertThat(GlfwCodes.button(GLFW.GLFW_MOUSE_BUTTON_RIGHT)).isEqualTo(MouseButton.RIGHT);
        assertThat(GlfwCodes.button(GLFW.GLFW_MOUSE_BUTTON_MIDDLE)).isEqualTo(MouseButton.MIDDLE);
        assertThat(GlfwCodes.button(GLFW.GLFW_MOUSE_BUTTON_8)).isNull();
    }
}
