package dev.phalanx.engine;

import dev.phalanx.ecs.Shared;
import dev.phalanx.render.asset.Font;
import dev.phalanx.render.view.BitmapText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How labels, buttons and bars look, as an immutable value. Colours are {@code 0xRRGGBBAA}. */
@Shared
public final class Theme {
    /** White text in the default font, on slate and blue. */
    public static final Theme DEFAULT = new Theme(BitmapText.of(""), 0x39404EFF, 0x2F74D0FF, 3);

    private final BitmapText text;
    private final int face;
    private final int accent;
    private final float padding;

    private Theme(BitmapText text, int face, int accent, float padding) {
        Element.requireLength("padding", padding);
        this.text = text;
        this.face = face;
        this.accent = accent;
        this.padding = padding;
    }

    /** A copy in the BMFont or TrueType font at this path. */
    public Theme withFont(String path) {
        return new Theme(text.withFont(path), face, accent, padding);
    }

    /** A copy in a font that may have {@link Font#withFallbacks fallbacks}. */
    public Theme withFont(Font font) {
        return new Theme(text.withFont(font), face, accent, padding);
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

    /** An empty text in the font, size and colour of all text. */
    public BitmapText text() {
        return text;
    }

    /** The colour of a button at rest, and of a bar's empty part. */
    public int face() {
        return face;
    }

    /** The colour of the button that has the focus, and of a bar's full part. */
    public int accent() {
        return accent;
    }

    /** The room above and below a button's text; there is twice as much at its sides. */
    public float padding() {
        return padding;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Theme that
                && text.equals(that.text)
                && face == that.face
                && accent == that.accent
                && Float.compare(padding, that.padding) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(text, face, accent, padding);
    }

    @Override
    public String toString() {
        return "Theme[text=" + text + ", face=" + face + ", accent=" + accent + ", padding=" + padding + "]";
    }
}
