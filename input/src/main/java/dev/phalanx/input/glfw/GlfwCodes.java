package dev.phalanx.input.glfw;

import dev.phalanx.input.Key;
import dev.phalanx.input.MouseButton;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Translates GLFW's tokens. */
final class GlfwCodes {
    private static final @Nullable Key[] KEYS = new Key[GLFW.GLFW_KEY_LAST + 1];
    private static final List<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

    static {
        for (Key key : Key.values()) {
            KEYS[token(key)] = key;
        }
    }

    private GlfwCodes() {}

    static @Nullable Key key(int token) {
        return token >= 0 && token < KEYS.length ? KEYS[token] : null;
    }

    static @Nullable MouseButton button(int token) {
        return token >= 0 && token < BUTTONS.size() ? BUTTONS.get(token) : null;
    }

    // Keys are named after GLFW's constants, except that a Java name cannot start with a digit.
    private static int token(Key key) {
        try {
            return GLFW.class
                    .getField("GLFW_KEY_" + key.name().replace("DIGIT_", ""))
                    .getInt(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("GLFW has no token for " + key, e);
        }
    }
}
