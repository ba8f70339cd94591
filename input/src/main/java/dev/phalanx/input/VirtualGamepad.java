package dev.phalanx.input;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Buttons on the picture that the pointer works and that press keys: a cross at the bottom left, and A, B, X and Y at
 * the bottom right. Only those that were given a key exist. See {@link Input#show}.
 */
public final class VirtualGamepad {
    static final float USUAL_WIDTH = 800;
    static final float USUAL_HEIGHT = 600;

    private final Map<Role, Key> keys;
    private List<Button> buttons = List.of();

    /** A button's place on the pad. */
    public enum Role {
        UP(false, 0, -1),
        DOWN(false, 0, 1),
        LEFT(false, -1, 0),
        RIGHT(false, 1, 0),
        A(true, 0, 1),
        B(true, 1, 0),
        X(true, -1, 0),
        Y(true, 0, -1);

        private final boolean onTheRight;
        private final int column;
        private final int row;

        Role(boolean onTheRight, int column, int row) {
            this.onTheRight = onTheRight;
            this.column = column;
            this.row = row;
        }
    }

    /** A button, and its rectangle in virtual units from its top left corner. */
    public record Button(Role role, Key key, float x, float y, float width, float height) {
        /** The middle of the rectangle. */
        public float centerX() {
            return x + width / 2;
        }

        /** The middle of the rectangle. */
        public float centerY() {
            return y + height / 2;
        }

        /** Whether a virtual position is on it. The left and top edges count. */
        public boolean contains(float virtualX, float virtualY) {
            return virtualX >= x && virtualX < x + width && virtualY >= y && virtualY < y + height;
        }
    }

    private VirtualGamepad(Map<Role, Key> keys) {
        this.keys = keys;
        fit(USUAL_WIDTH, USUAL_HEIGHT);
    }

    /** Starts a pad with no buttons. */
    public static Builder builder() {
        return new Builder();
    }

    /** The buttons, in the order of their roles, fitted to the picture that it was last shown on; before, 800 x 600. */
    public List<Button> buttons() {
        return buttons;
    }

    /** The one of {@link #buttons} that has this role; throws if it was given no key. */
    public Button button(Role role) {
        return buttons.stream()
                .filter(button -> button.role() == role)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the virtual gamepad has no button " + role + ", only " + keys.keySet()));
    }

    void fit(float width, float height) {
        float side = Math.min(width, height) / 10;
        buttons = keys.entrySet().stream()
                .map(entry -> {
                    Role role = entry.getKey();
                    float x = (role.onTheRight ? width - 2.5f * side : 1.5f * side) + role.column * side;
                    return new Button(role, entry.getValue(), x, height - 2.5f * side + role.row * side, side, side);
                })
                .toList();
    }

    /** Gives buttons their keys. */
    public static final class Builder {
        private final Map<Role, Key> keys = new EnumMap<>(Role.class);

        private Builder() {}

        /** The top of the cross. */
        public Builder up(Key key) {
            return map(Role.UP, key);
        }

        /** The bottom of the cross. */
        public Builder down(Key key) {
            return map(Role.DOWN, key);
        }

        /** The left of the cross. */
        public Builder left(Key key) {
            return map(Role.LEFT, key);
        }

        /** The right of the cross. */
        public Builder right(Key key) {
            return map(Role.RIGHT, key);
        }

        /** The lowest of the four buttons. */
        public Builder a(Key key) {
            return map(Role.A, key);
        }

        /** The right one. */
        public Builder b(Key key) {
            return map(Role.B, key);
        }

        /** The left one. */
        public Builder x(Key key) {
            return map(Role.X, key);
        }

        /** The highest. */
        public Builder y(Key key) {
            return map(Role.Y, key);
        }

        /** Makes the pad. */
        public VirtualGamepad build() {
            return new VirtualGamepad(new EnumMap<>(keys));
        }

        private Builder map(Role role, Key key) {
            keys.put(role, Objects.requireNonNull(key, "the key is null"));
            return this;
        }
    }
}
