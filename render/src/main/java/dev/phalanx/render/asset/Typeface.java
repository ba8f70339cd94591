package dev.phalanx.render.asset;

import org.jspecify.annotations.Nullable;

/** A loaded font. Its distances are pixels at its own {@link #size}. */
public abstract sealed class Typeface implements Asset permits BitmapFace, TrueTypeFace {
    Typeface() {}

    /** The built-in font, which {@link Font#DEFAULT} names. */
    public static Typeface builtIn() {
        return DefaultFont.FACE;
    }

    /** The size that a BMFont was made at. For TrueType it is 16 pixels to the em. */
    public abstract float size();

    /** From one line to the next. */
    public abstract float lineHeight();

    /** From the top of a line to its baseline. */
    public abstract float base();

    /** How far a character moves the pen, or NaN if the font lacks it. */
    public abstract float advance(int codePoint);

    /** What is added to the advance of the first character when the second follows it. */
    public abstract float kerning(int first, int second);

    /** No glyph reaches farther from the pen at the top of its line, and no character or break moves it farther. */
    public abstract float reach();

    /** The size of the pictures to draw with, for text that is this large on the screen. A BMFont has one size. */
    public abstract float pictureSize(float pixels);

    /** A character's picture at a size that {@link #pictureSize} gave; null if it is blank or the font lacks it. */
    public abstract @Nullable Glyph glyph(int codePoint, float pictureSize);

    /** Frees its native memory, if it has any. */
    void free() {}

    /** Two code points as one key. */
    static long pair(int first, int second) {
        return (long) first << 32 | Integer.toUnsignedLong(second);
    }
}
