package dev.phalanx.engine;

import dev.phalanx.render.view.BitmapText;
import java.util.Objects;

/**
 * How labels, buttons and bars look. Colours are {@code 0xRRGGBBAA}.
 *
 * @param text the font, size and colour of all text; what it says is ignored
 * @param face the colour of a button at rest, and of a bar's empty part
 * @param accent the colour of the button that has the focus, and of a bar's full part
 * @param padding the room above and below a button's text; there is twice as much at its sides
 */
public record Theme(BitmapText text, int face, int accent, float padding) {
    /** White text in the default font, on slate and blue. */
    public static final Theme DEFAULT = new Theme(BitmapText.of(""), 0x39404EFF, 0x2F74D0FF, 3);

    /** Refuses a padding that is negative or not finite. */
    public Theme {
        Objects.requireNonNull(text, "the text is null");
        Element.requireLength("padding", padding);
    }

    /** A copy in the BMFont or TrueType font at this path. */
    public Theme withFont(String path) {
        return new Theme(text.withFont(path), face, accent, padding);
    }

    /** A copy with the font scaled to this size. */
    public Theme withTextSize(float size) {
        return new Theme(text.withSize(size), face, accent, padding);
    }

    /** A copy with text in this colour. */
    public Theme withTextColor(int rgba) {
        return new Theme(text.withColor(rgba), face, accent, padding);
    }

    /** A copy with another colour for what is at rest. */
    public Theme withFace(int rgba) {
        return new Theme(text, rgba, accent, padding);
    }

    /** A copy with another colour for the focus, and for what a bar holds. */
    public Theme withAccent(int rgba) {
        return new Theme(text, face, rgba, padding);
    }

    /** A copy with more or less room around a button's text. */
    public Theme withPadding(float room) {
        return new Theme(text, face, accent, room);
    }
}
