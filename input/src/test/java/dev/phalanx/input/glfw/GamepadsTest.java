package dev.phalanx.input.glfw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Bindings;
import dev.phalanx.input.Input;
import dev.phalanx.input.InputReceiver;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.PadStick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Gamepads through their polled state, laid out in GLFW's own struct. */
class GamepadsTest {
    private static final int LEFT_TRIGGER = GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
    private static final int A = GLFW.GLFW_GAMEPAD_BUTTON_A;

    private final World world = new World();
    private final Input input = Input.install(world, 2);
    private final long hero = world.spawn(InputReceiver.of(Bindings.named("hero")
            .button("jump", PadButton.A, PadAxis.LEFT_TRIGGER)
            .axis("brake", PadAxis.LEFT_TRIGGER)
            .vector("move", PadStick.LEFT)
            .vector("aim", PadStick.RIGHT)));
    private final Map<Integer, GLFWGamepadState> connected = new HashMap<>();
    private boolean failing;

    private final Gamepads gamepads = new Gamepads(input.feed(), new Gamepads.Joysticks() {
        @Override
        public boolean isGamepad(int id) {
            return connected.containsKey(id);
        }

        @Override
        public boolean read(int id, boolean[] buttons, float[] axes) {
            GlfwJoysticks.copy(failing ? GLFWGamepadState.create() : connected.get(id), buttons, axes);
            return !failing;
        }
    });

    @Test
    void aTriggerReadsFromZeroToOneAndAFailedPollReadsAsRest() {
        input.setDeadZone(0);
        GLFWGamepadState pad = connect(3);
        List<Float> values = new ArrayList<>();
        for (float raw : new float[] {-1, 0, 1, -1}) {
            pad.axes(LEFT_TRIGGER, raw);
            frame();
            values.add(input.axis(hero, "brake"));
        }
        assertThat(values).containsExactly(0f, 0.5f, 1f, 0f);
        failing = true;
        assertThat(frame()).isEmpty();
        assertThat(input.axis(hero, "brake")).isZero();
    }

    @Test
    void aTriggerThatThePadLacksIsNotHalfPulled() {
        connect(0).axes(LEFT_TRIGGER, 0);
        assertThat(frame() + frame()).isEmpty();
        assertThat(input.axis(hero, "brake")).isZero();
    }

    @Test
    void eachButtonAndStickArrivesUnderItsName() {
        GLFWGamepadState pad = connect(0);
        frame();
        Map<Integer, PadButton> some = Map.of(
                GLFW.GLFW_GAMEPAD_BUTTON_CIRCLE, PadButton.B,
                GLFW.GLFW_GAMEPAD_BUTTON_TRIANGLE, PadButton.Y,
                GLFW.GLFW_GAMEPAD_BUTTON_START, PadButton.START,
                GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN, PadButton.DPAD_DOWN,
                GLFW.GLFW_GAMEPAD_BUTTON_LAST, PadButton.DPAD_LEFT);
        some.forEach((index, button) -> {
            pad.buttons(index, (byte) GLFW.GLFW_PRESS);
            frame();
            assertThat(Stream.of(PadButton.values()).filter(input::justPressed)).containsExactly(button);
        });
        pad.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, -1).axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X, 1);
        frame();
        assertThat(input.vector(hero, "move", new Vector2f())).isEqualTo(new Vector2f(0, -1));
        assertThat(input.vector(hero, "aim", new Vector2f())).isEqualTo(new Vector2f(1, 0));
    }

    @Test
    void disconnectingReleasesOnceAndReconnectingPressesNothingEvenIfItIsHeld() {
        GLFWGamepadState pad = connect(0);
        frame();
        pad.buttons(A, (byte) GLFW.GLFW_PRESS).axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, 1);
        assertThat(List.of(frame(), frame())).containsExactly("PH", "H");
        connected.clear();
        assertThat(List.of(frame(), frame())).containsExactly("R", "");
        assertThat(moveX()).isZero();

        connect(0);
        assertThat(frame()).isEmpty();
        assertThat(moveX()).isZero();
        connected.clear();
        frame();
        connected.put(7, pad.axes(LEFT_TRIGGER, 1));
        assertThat(List.of(frame(), frame())).containsOnly("");
        assertThat(moveX()).isEqualTo(1);
    }

    @Test
    void withoutTheFocusAPadIsAtRestAndWhatItHoldsThenPressesNothing() {
        GLFWGamepadState pad = connect(0);
        frame();
        pad.buttons(A, (byte) GLFW.GLFW_PRESS).axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, 1);
        frame();
        input.feed().focus(false);
        gamepads.setFocused(false);
        assertThat(List.of(frame(), frame())).containsExactly("R", "");
        assertThat(moveX()).isZero();
        gamepads.setFocused(true);
        assertThat(frame()).isEmpty();
        assertThat(moveX()).isEqualTo(1);
        pad.buttons(A, (byte) GLFW.GLFW_RELEASE);
        frame();
        pad.buttons(A, (byte) GLFW.GLFW_PRESS);
        assertThat(frame()).isEqualTo("PH");
    }

    @Test
    void aPadWithNoSlotGetsTheFirstThatComesFree() {
        world.set(hero, world.get(hero, InputReceiver.class).withSources(input.gamepad(0)));
        connect(5);
        connect(15);
        frame();
        connect(1).axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, 1);
        frame();
        assertThat(moveX()).isZero();
        connected.remove(5);
        frame();
        assertThat(moveX()).isEqualTo(1);
        gamepads.unplugAll();
        world.step();
        assertThat(List.of(input.isPlugged(input.gamepad(0)), input.isPlugged(input.gamepad(1))))
                .containsOnly(false);
    }

    private GLFWGamepadState connect(int id) {
        connected.put(
                id, GLFWGamepadState.create().axes(LEFT_TRIGGER, -1).axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1));
        return connected.get(id);
    }

    private float moveX() {
        return input.vector(hero, "move", new Vector2f()).x;
    }

    private String frame() {
        gamepads.poll();
        world.update(0);
        return (input.justPressed(hero, "jump") ? "P" : "")
                + (input.held(hero, "jump") ? "H" : "")
                + (input.justReleased(hero, "jump") ? "R" : "");
    }
}
