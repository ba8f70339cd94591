package dev.phalanx.render.asset;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A loaded font. Its distances are pixels at its own {@link #size}. */
public abstract sealed class Typeface implements Asset permits BitmapFace, TrueTypeFace {
    /** Pairs of characters that stand for each other in text that runs from right to left. */
    private static final String MIRRORED = "()[]{}<>\u00AB\u00BB\u2039\u203A";

    private final float size;
    private final float lineHeight;
    private final float base;
    private final float reach;

    Typeface(float size, float lineHeight, float base, float reach) {
        this.size = size;
        this.lineHeight = lineHeight;
        this.base = base;
        this.reach = reach;
    }

    /** The built-in font, which {@link Font#DEFAULT} names. */
    public static Typeface builtIn() {
        return BitmapFace.BUILT_IN;
    }

    /** The size that a BMFont was made at. For TrueType it is 16 pixels to the em. */
    public float size() {
        return size;
    }

    /** From one line to the next. */
    public float lineHeight() {
        return lineHeight;
    }

    /** From the top of a line to its baseline. */
    public float base() {
        return base;
    }

    /** How far a character moves the pen, or NaN if the font lacks it. */
    public abstract float advance(int codePoint);

    /** What is added to the advance of the first character when the second follows it. */
    public abstract float kerning(int first, int second);

    /** No glyph reaches farther from the pen at the top of its line, and no character or break moves it farther. */
    public float reach() {
        return reach;
    }

    /** The size of the pictures to draw with, for text that is this large on the screen. A BMFont has one size. */
    public abstract float pictureSize(float pixels);

    /** A character's picture at a size that {@link #pictureSize} gave; null if it is blank or the font lacks it. */
    public abstract @Nullable Glyph glyph(int codePoint, float pictureSize);

    /** Whether it makes its pictures at any size, as a TrueType font does. */
    public boolean isScalable() {
        return false;
    }

    /**
     * Replaces the contents of {@code out} with the glyphs of a stretch of text that has one script and one direction.
     * A TrueType font joins, reorders and places them as the script needs. A BMFont has a glyph for each character.
     */
    public void shape(String text, int from, int to, boolean rightToLeft, GlyphRun out) {
        Objects.checkFromToIndex(from, to, text.length());
        out.clear();
        int previous = -1;
        for (int done = 0; done < to - from; ) {
            int codePoint = rightToLeft ? text.codePointBefore(to - done) : text.codePointAt(from + done);
            int index = rightToLeft ? to - done - Character.charCount(codePoint) : from + done;
            done += Character.charCount(codePoint);
            int mirrored = rightToLeft ? MIRRORED.indexOf(codePoint) : -1;
            int id = mirrored < 0 ? codePoint : MIRRORED.charAt(mirrored ^ 1);
            float advance = advance(id);
            if (Float.isNaN(advance)) {
                previous = Character.isSpaceChar(id) ? -1 : previous;
                out.add(GlyphRun.MISSING, index, 0, 0, 0);
            } else {
                if (previous >= 0) {
                    out.addToAdvance(previous, kerning(out.id(previous), id));
                }
                previous = out.count();
                out.add(id, index, advance, 0, 0);
            }
        }
    }

    /**
     * As {@link #glyph}, by a number that {@link #shape} gave.
     *
     * @throws AssetException if that glyph of a TrueType font is damaged
     */
    public @Nullable Glyph picture(int id, float pictureSize) {
        return glyph(id, pictureSize);
    }

    @Override
    public String kind() {
        return "a font";
    }
}
