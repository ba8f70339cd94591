package dev.phalanx.render.pipeline;

import dev.phalanx.render.asset.Typeface;
import java.util.Arrays;

/** Breaks one text into lines and finds the pen's place for each character. Its arrays serve every text in turn. */
final class TextLayout {
    /** So that text which is wrapped at its own measured width keeps its lines. */
    private static final float SLACK = 1.00001f;

    /** The characters that the font has, without the breaks. */
    int[] codePoints = new int[64];
    /** From the start of its line, in the font's pixels. */
    float[] pens = new float[64];

    /** Per line, one past its last character. */
    int[] lineEnds = new int[8];
    /** In the font's pixels. */
    float[] lineWidths = new float[8];

    int lines;
    /** From the font's pixels to the entity's units. */
    float scale;
    /** In the entity's units. */
    float width;

    float height;

    private int count;

    /** A negative size is the font's own. */
    static float scaleOf(Typeface face, float size) {
        return size < 0 ? 1 : size / face.size();
    }

    /** A negative wrap is none. */
    void lay(String text, PlacedFont font, float size, float wrap) {
        Typeface face = font.face;
        scale = scaleOf(face, size);
        float limit = wrap >= 0 ? wrap / scale * SLACK : Float.POSITIVE_INFINITY;
        if (codePoints.length < text.length()) {
            codePoints = new int[text.length() + text.length() / 2];
            pens = new float[codePoints.length];
        }
        count = 0;
        lines = 0;
        width = 0;
        for (int from = 0; from <= text.length(); ) {
            int newline = text.indexOf('\n', from);
            int to = newline < 0 ? text.length() : newline;
            layParagraph(text, from, to, font, limit);
            from = to + 1;
        }
        width *= scale;
        height = lines * face.lineHeight() * scale;
    }

    private void layParagraph(String text, int from, int to, PlacedFont font, float limit) {
        Typeface face = font.face;
        int start = count;
        float pen = 0;
        // The last gap between two words of this line: the text after it, and the line before it.
        int resume = -1;
        int countBefore = start;
        float widthBefore = 0;
        boolean inGap = false;
        for (int at = from; at < to; ) {
            int codePoint = text.codePointAt(at);
            at += Character.charCount(codePoint);
            boolean blank = codePoint == ' ' || codePoint == '\t' || codePoint == 0x3000 || codePoint == 0x200B;
            if (blank && !inGap) {
                countBefore = count;
                widthBefore = pen;
            }
            resume = blank && countBefore > start ? at : resume;
            inGap = blank;
            float advance = codePoint == '\r' || codePoint == 0x200B ? Float.NaN : face.advance(codePoint);
            if (!Float.isNaN(advance)) {
                pen += count > start ? face.kerning(codePoints[count - 1], codePoint) : 0;
                codePoints[count] = codePoint;
                pens[count++] = pen;
                pen += advance;
            } else if (codePoint != '\r' && codePoint != 0x200B) {
                font.noteMissing(codePoint);
            }
            if (!blank && pen > limit && resume >= 0) {
                count = countBefore;
                endLine(widthBefore);
                start = count;
                pen = 0;
                at = resume;
                resume = -1;
            }
        }
        // Blanks at the end count, as they do under a caret, but never widen a wrapped text.
        endLine(inGap && pen > limit ? widthBefore : pen);
    }

    private void endLine(float lineWidth) {
        if (lines == lineEnds.length) {
            lineEnds = Arrays.copyOf(lineEnds, 2 * lines);
            lineWidths = Arrays.copyOf(lineWidths, 2 * lines);
        }
        lineEnds[lines] = count;
        lineWidths[lines++] = lineWidth;
        width = Math.max(width, lineWidth);
    }
}
