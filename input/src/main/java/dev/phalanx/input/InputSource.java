package dev.phalanx.input;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A device, or a slot for one. It is also the component of the pinned entity that stands for it; see {@link
 * Input#entity}.
 *
 * @param slot from 0 to 15 for a gamepad, and otherwise 0
 */
public record InputSource(Kind kind, int slot) {
    static final int MOST_GAMEPADS = 16;

    // A source's index.
    static final int KEYBOARD = 0;
    static final int MOUSE = 1;
    static final int VIRTUAL = 2;
    static final int FIRST_GAMEPAD = 3;

    static final List<InputSource> ALL = Stream.concat(
                    Stream.of(Kind.KEYBOARD, Kind.MOUSE, Kind.VIRTUAL_GAMEPAD).map(kind -> new InputSource(kind, 0)),
                    IntStream.range(0, MOST_GAMEPADS).mapToObj(slot -> new InputSource(Kind.GAMEPAD, slot)))
            .toList();

    /** The kinds of device. */
    public enum Kind {
        KEYBOARD,
        MOUSE,
        VIRTUAL_GAMEPAD,
        GAMEPAD
    }

    /** Refuses a slot that no world has. */
    public InputSource {
        int slots = Objects.requireNonNull(kind, "the kind is null") == Kind.GAMEPAD ? MOST_GAMEPADS : 1;
        if (slot < 0 || slot >= slots) {
            throw new IllegalArgumentException(
                    "the slot of a " + kind + " is " + slot + ", but must be from 0 to " + (slots - 1));
        }
    }

    int index() {
        return switch (kind) {
            case KEYBOARD -> KEYBOARD;
            case MOUSE -> MOUSE;
            case VIRTUAL_GAMEPAD -> VIRTUAL;
            case GAMEPAD -> FIRST_GAMEPAD + slot;
        };
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + (kind == Kind.GAMEPAD ? " " + slot : "");
    }
}
