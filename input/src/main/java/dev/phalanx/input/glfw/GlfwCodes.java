package dev.phalanx.input.glfw;

import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Translates GLFW's tokens. */
final class GlfwCodes {
    /** By their indexes in a gamepad's state. */
    static final List<PadButton> PAD_BUTTONS = byToken(PadButton.values(), "GLFW_GAMEPAD_BUTTON_");

    static final List<PadAxis> PAD_AXES = byToken(PadAxis.values(), "GLFW_GAMEPAD_AXIS_");

    private static final Set<Key> EITHER_SIDE = Set.of(Key.SHIFT, Key.CONTROL, Key.ALT);
    private static final @Nullable Key[] KEYS = new Key[GLFW.GLFW_KEY_LAST + 1];
    private static final List<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

    static {
        for (Key key : Key.values()) {
            if (!EITHER_SIDE.contains(key)) {
                KEYS[token("GLFW_KEY_", key)] = key;
            }
        }
    }

    private GlfwCodes() {}

    static @Nullable Key key(int token) {
        return token >= 0 && token < KEYS.length ? KEYS[token] : null;
    }

    static @Nullable MouseButton button(int token) {
        return token >= 0 && token < BUTTONS.size() ? BUTTONS.get(token) : null;
    }

    /** {@code layout} gives what a key's token prints, or null. The keypad is named, to tell it from the main keys. */
    static String label(Key key, IntFunction<@Nullable String> layout) {
        String printed = EITHER_SIDE.contains(key) || key.name().startsWith("KP_")
                ? null
                : layout.apply(token("GLFW_KEY_", key));
        if (printed == null || printed.isBlank()) {
            return key.usLabel();
        }
        // As on key caps. Letter by letter, because the German sharp s has no capital of one letter.
        StringBuilder label = new StringBuilder();
        printed.codePoints().map(Character::toUpperCase).forEach(label::appendCodePoint);
        return label.toString();
    }

    private static <E extends Enum<E>> List<E> byToken(E[] constants, String prefix) {
        return Arrays.stream(constants)
                .sorted(Comparator.comparingInt(constant -> token(prefix, constant)))
                .toList();
    }

    // Controls are named after GLFW's constants, except that a Java name cannot start with a digit.
    private static int token(String prefix, Enum<?> control) {
        try {
            return GLFW.class
                    .getField(prefix + control.name().replace("DIGIT_", ""))
                    .getInt(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("GLFW has no token for " + control, e);
        }
    }
}
