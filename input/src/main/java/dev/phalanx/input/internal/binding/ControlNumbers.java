package dev.phalanx.input.internal.binding;

import dev.phalanx.input.Axis;
import dev.phalanx.input.Binding;
import dev.phalanx.input.Control;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.PadStick;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers everything that is routed as one: each key and button, each stick and trigger, the mouse's motion and its
 * wheel. The numbers are never stored; files use the names.
 */
@SuppressWarnings("EnumOrdinal")
public final class ControlNumbers {
    public static final List<Control> DIGITAL = Stream.of(Key.values(), MouseButton.values(), PadButton.values())
            .<Control>flatMap(Arrays::stream)
            .toList();

    public static final int FIRST_MOUSE_BUTTON = Key.values().length;
    static final int FIRST_PAD_BUTTON = FIRST_MOUSE_BUTTON + MouseButton.values().length;
    public static final int LEFT_STICK = DIGITAL.size();
    static final int RIGHT_STICK = LEFT_STICK + 1;
    public static final int LEFT_TRIGGER = LEFT_STICK + 2;
    static final int RIGHT_TRIGGER = LEFT_STICK + 3;
    public static final int MOTION = LEFT_STICK + 4;
    public static final int WHEEL = LEFT_STICK + 5;
    public static final int COUNT = LEFT_STICK + 6;

    private static final List<String> NAMES =
            DIGITAL.stream().map(ControlNumbers::nameOf).toList();
    private static final int[][] PHYSICAL =
            IntStream.range(0, COUNT).mapToObj(number -> new int[] {number}).toArray(int[][]::new);

    static {
        PHYSICAL[number(Key.SHIFT)] = new int[] {number(Key.LEFT_SHIFT), number(Key.RIGHT_SHIFT)};
        PHYSICAL[number(Key.CONTROL)] = new int[] {number(Key.LEFT_CONTROL), number(Key.RIGHT_CONTROL)};
        PHYSICAL[number(Key.ALT)] = new int[] {number(Key.LEFT_ALT), number(Key.RIGHT_ALT)};
    }

    private ControlNumbers() {}

    public static int number(Control control) {
        if (control instanceof Key key) {
            return key.ordinal();
        }
        if (control instanceof MouseButton button) {
            return FIRST_MOUSE_BUTTON + button.ordinal();
        }
        return FIRST_PAD_BUTTON + ((PadButton) Objects.requireNonNull(control, "the control is null")).ordinal();
    }

    static int number(PadStick stick) {
        return stick == PadStick.LEFT ? LEFT_STICK : RIGHT_STICK;
    }

    public static int number(PadAxis axis) {
        return switch (axis) {
            case LEFT_X, LEFT_Y -> LEFT_STICK;
            case RIGHT_X, RIGHT_Y -> RIGHT_STICK;
            case LEFT_TRIGGER -> LEFT_TRIGGER;
            case RIGHT_TRIGGER -> RIGHT_TRIGGER;
        };
    }

    static int number(MouseAxis axis) {
        return axis == MouseAxis.X || axis == MouseAxis.Y ? MOTION : WHEEL;
    }

    /** Whether an axis is the second of its control's two numbers. */
    public static boolean isY(Axis axis) {
        return axis == PadAxis.LEFT_Y || axis == PadAxis.RIGHT_Y || axis == MouseAxis.Y || axis == MouseAxis.WHEEL;
    }

    public static boolean isDigital(int number) {
        return number < LEFT_STICK;
    }

    /** Whether it is a sum of movements, and is never held. */
    public static boolean isMomentary(int number) {
        return number >= MOTION;
    }

    /** The left and right key for a modifier that means either; otherwise the number itself. */
    public static int[] physical(int number) {
        return PHYSICAL[number];
    }

    /** The control that a press of this one puts down: for a modifier that means either side, the left. */
    public static int pressedBy(Control control) {
        return PHYSICAL[number(control)][0];
    }

    /** Whether what is bound is worked by the physical control. */
    public static boolean covers(int bound, int physical) {
        int[] sides = PHYSICAL[bound];
        return sides[0] == physical || sides[sides.length - 1] == physical;
    }

    public static String name(int digital) {
        return NAMES.get(digital);
    }

    /** The name in files of a constant of any of the enums of bindings. */
    static String nameOf(Binding constant) {
        String device = constant instanceof Key
                ? "key."
                : constant instanceof MouseButton || constant instanceof MouseAxis ? "mouse." : "pad.";
        return device
                + ((Enum<?>) constant).name().toLowerCase(Locale.ROOT)
                + (constant instanceof PadStick ? "_stick" : "");
    }
}
