package dev.phalanx.input;

import dev.phalanx.input.internal.binding.SourceNumbers;
import java.util.Locale;
import java.util.Objects;

/**
 * A device, or a slot for one. It is also the component of the pinned entity that stands for it; see {@link
 * Input#entity}.
 *
 * @param slot from 0 to 15 for a gamepad, and otherwise 0
 */
public record InputSource(Kind kind, int slot) {
    /** The kinds of device. */
    public enum Kind {
        KEYBOARD,
        MOUSE,
        VIRTUAL_GAMEPAD,
        GAMEPAD
    }

    /** Throws {@link IllegalArgumentException} for a slot that no world has. */
    public InputSource {
        int slots = Objects.requireNonNull(kind, "the kind is null") == Kind.GAMEPAD ? SourceNumbers.MOST_GAMEPADS : 1;
        if (slot < 0 || slot >= slots) {
            throw new IllegalArgumentException(
                    "the slot of a " + kind + " is " + slot + ", but must be from 0 to " + (slots - 1));
        }
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + (kind == Kind.GAMEPAD ? " " + slot : "");
    }
}
