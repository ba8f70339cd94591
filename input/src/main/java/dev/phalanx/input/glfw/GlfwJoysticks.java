package dev.phalanx.input.glfw;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** The real joysticks. */
final class GlfwJoysticks implements Gamepads.Joysticks {
    /** The garbage collector frees its memory. */
    private final GLFWGamepadState state = GLFWGamepadState.create();

    @Override
    public boolean isGamepad(int id) {
        return GLFW.glfwJoystickIsGamepad(id);
    }

    @Override
    public boolean read(int id, boolean[] buttons, float[] axes) {
        boolean worked = GLFW.glfwGetGamepadState(id, state);
        copy(state, buttons, axes);
        return worked;
    }

    static void copy(GLFWGamepadState state, boolean[] buttons, float[] axes) {
        for (int i = 0; i < buttons.length; i++) {
            buttons[i] = state.buttons(i) == GLFW.GLFW_PRESS;
        }
        for (int i = 0; i < axes.length; i++) {
            axes[i] = state.axes(i);
        }
    }
}
