package dev.phalanx.render.text;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntList;

/** Breaks a text into lines, each with as many words as fit, and collects their glyphs. */
final class LineWrapper {
    private final LineBreaks breaks = new LineBreaks();
    private final LineShaper shaper = new LineShaper();

    /** By the index in the paragraph, the width of what comes before if the paragraph is one line. */
    private double[] widthsBefore = new double[0];

    /** Fills in the glyphs and the size. */
    void lay(ShapedText out) {
        String text = out.text;

        for (int from = 0; from <= text.length(); ) {
            int to = from;
            while (to < text.length() && !isLineEnd(text.charAt(to))) {
                to++;
            }
            layParagraph(out, from, to > from && text.charAt(to - 1) == '\r' ? to - 1 : to);
            from = to + 1;
        }
    }

    private static boolean isLineEnd(char character) {
        return character == '\n' || character == '\u2028' || character == '\u2029';
    }

    private void layParagraph(ShapedText out, int from, int to) {
        shaper.beginParagraph(out.text, from, to);
        if (shaper.shape(out.faces, from, to) <= out.limit) {
            addLine(out);
            return;
        }
        widthsBefore = DoubleArrays.grow(widthsBefore, to - from + 1);
        shaper.sumAdvances(widthsBefore);
        IntList ends = breaks.in(out.text, from, to);
        for (int start = from, first = 0; first < ends.size(); ) {
            int last = findLastFitting(out, ends, first, start, from);
            int end = ends.getInt(last);
            // Blanks at the very end count, as they do under a caret, but never widen a wrapped text.
            if (end < to || shaper.shape(out.faces, start, to) > out.limit) {
                shaper.shape(out.faces, start, withoutBlanks(out.text, start, end));
            }
            addLine(out);
            start = end;
            first = last + 1;
        }
    }

    /** A word that is too long gets a line of its own. */
    private int findLastFitting(ShapedText out, IntList ends, int first, int start, int paragraphStart) {
        double most = widthsBefore[start - paragraphStart] + out.limit;
        int last = first;
        while (last + 1 < ends.size()
                && widthsBefore[withoutBlanks(out.text, start, ends.getInt(last + 1)) - paragraphStart] <= most) {
            last++;
        }
        // That was a close guess. Kerning, joins and tabs make a line on its own a little wider or narrower.
        while (last + 1 < ends.size() && fits(out, start, ends.getInt(last + 1))) {
            last++;
        }
        while (last > first && !fits(out, start, ends.getInt(last))) {
            last--;
        }
        return last;
    }

    private boolean fits(ShapedText out, int start, int end) {
        return shaper.shape(out.faces, start, withoutBlanks(out.text, start, end)) <= out.limit;
    }

    private static int withoutBlanks(String text, int start, int end) {
        int kept = end;
        while (kept > start && LineBreaks.isBlank(text.charAt(kept - 1))) {
            kept--;
        }
        return kept;
    }

    /** Takes the line that was shaped last. */
    private void addLine(ShapedText out) {
        out.width = Math.max(out.width, shaper.width());
        shaper.appendTo(out, out.lines++ * out.faces.first().lineHeight());
    }
}
