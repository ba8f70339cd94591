package dev.phalanx.input;

import dev.phalanx.ecs.Transient;

/** A world event: the player has typed a character, by their own layout and input method. */
@Transient
public record TextTyped(int codePoint) {
    /** Throws {@link IllegalArgumentException} for a number that is no code point. */
    public TextTyped {
        requireCodePoint(codePoint);
    }

    /** The character as a string, of one or two {@code char}s. */
    public String text() {
        return Character.toString(codePoint);
    }

    static void requireCodePoint(int codePoint) {
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException(codePoint + " is no Unicode code point");
        }
    }
}
