package dev.phalanx.render.text;

import dev.phalanx.render.asset.GlyphRun;
import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a line into runs of one direction, script and face, shapes each, and puts them in the order that is seen. */
final class LineShaper {
    private static final char FIRST_BEYOND_LATIN = '\u0250';
    private static final char FIRST_RIGHT_TO_LEFT = '\u0590';
    private static final char ZERO_WIDTH_NON_JOINER = '\u200C';
    private static final char ZERO_WIDTH_JOINER = '\u200D';

    /** A stretch that a face shapes in one go, or a tab. An odd level runs from right to left. */
    private static final class Run {
        int from;
        int to;
        int face;
        byte level;
    }

    private final GlyphRun shaped = new GlyphRun();

    /** Reused, and in use up to the count. */
    private Run[] runs = new Run[0];

    private int runCount;

    // The paragraph in hand.
    private String text = "";
    private int paragraphStart;
    private int paragraphEnd;
    private boolean plainLatin;
    private @Nullable Bidi bidi;

    // The line that was shaped last: its glyphs and gaps, with their places, indices in the text and advances.
    private int[] ids = new int[0];
    private float[] xs = new float[0];
    private float[] ys = new float[0];
    private int[] indices = new int[0];
    private float[] advances = new float[0];
    private int count;
    private double pen;
    private int shapedFrom;
    private int shapedTo;

    /** Its first letter gives a paragraph its direction. */
    void beginParagraph(String whole, int from, int to) {
        text = whole;
        paragraphStart = from;
        paragraphEnd = to;
        shapedFrom = -1;
        char highest = 0;
        boolean tabbed = false;
        for (int at = from; at < to; at++) {
            highest = (char) Math.max(highest, whole.charAt(at));
            tabbed |= whole.charAt(at) == '\t';
        }
        plainLatin = highest < FIRST_BEYOND_LATIN && !tabbed;
        bidi = highest < FIRST_RIGHT_TO_LEFT
                ? null
                : new Bidi(whole.substring(from, to), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    }

    /** Shapes a stretch of the paragraph as a line, and returns its width. */
    float shape(FaceChain faces, int from, int to) {
        if (from != shapedFrom || to != shapedTo) {
            shapedFrom = from;
            shapedTo = to;
            count = 0;
            pen = 0;
            findRuns(faces, from, to);
            orderRuns();
            for (int i = 0; i < runCount; i++) {
                shapeRun(faces, runs[i]);
            }
        }
        return width();
    }

    float width() {
        return (float) pen;
    }

    /** Writes for each index of the paragraph, which was shaped last, the width of the characters before it. */
    void sumAdvances(double[] out) {
        Arrays.fill(out, 0, paragraphEnd - paragraphStart + 1, 0);
        for (int i = 0; i < count; i++) {
            out[indices[i] - paragraphStart + 1] += advances[i];
        }
        for (int i = 1; i <= paragraphEnd - paragraphStart; i++) {
            out[i] += out[i - 1];
        }
    }

    /** Adds the line's glyphs. */
    void appendTo(ShapedText out, float top) {
        out.reserve(count);
        for (int i = 0; i < count; i++) {
            if (ids[i] != GlyphRun.MISSING) {
                out.add(ids[i], xs[i], top + ys[i], width());
            }
        }
    }

    private void findRuns(FaceChain faces, int from, int to) {
        runCount = 0;
        if (plainLatin && to > from && faces.firstHasAll(text, from, to)) {
            addRun(from, to, 0, (byte) 0);
            return;
        }
        UnicodeScript script = UnicodeScript.COMMON;
        for (int at = from; at < to; ) {
            int end = endOfCluster(at, to);
            int face = faces.faceFor(text, at, end);
            byte level = (byte) (bidi == null ? 0 : bidi.getLevelAt(at - paragraphStart));
            UnicodeScript own = scriptOf(text.codePointAt(at));
            Run last = runCount == 0 ? null : runs[runCount - 1];
            if (last != null
                    && last.face == face
                    && last.level == level
                    && (own == script || own == UnicodeScript.COMMON || script == UnicodeScript.COMMON)
                    && text.charAt(at) != '\t'
                    && text.charAt(last.from) != '\t') {
                last.to = end;
                script = own == UnicodeScript.COMMON ? script : own;
            } else {
                addRun(at, end, face, level);
                script = own;
            }
            at = end;
        }
    }

    /** A character stays with its marks and joiners. */
    private int endOfCluster(int from, int to) {
        int end = from + Character.charCount(text.codePointAt(from));
        while (end < to && text.charAt(from) != '\t' && continuesCluster(text.codePointAt(end))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return Math.min(end, to);
    }

    private static boolean continuesCluster(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || codePoint == ZERO_WIDTH_JOINER
                || codePoint == ZERO_WIDTH_NON_JOINER;
    }

    /** Digits, spaces and punctuation have the common script, and go with their neighbours. */
    private static UnicodeScript scriptOf(int codePoint) {
        if (codePoint < 0x80) {
            return Character.isLetter(codePoint) ? UnicodeScript.LATIN : UnicodeScript.COMMON;
        }
        UnicodeScript script = UnicodeScript.of(codePoint);
        return script == UnicodeScript.INHERITED || script == UnicodeScript.UNKNOWN ? UnicodeScript.COMMON : script;
    }

    private void addRun(int from, int to, int face, byte level) {
        if (runCount == runs.length) {
            runs = Arrays.copyOf(runs, 2 * runCount + 1);
            for (int i = runCount; i < runs.length; i++) {
                runs[i] = new Run();
            }
        }
        Run run = runs[runCount++];
        run.from = from;
        run.to = to;
        run.face = face;
        run.level = level;
    }

    private void orderRuns() {
        if (bidi != null && runCount > 1) {
            byte[] levels = new byte[runCount];
            for (int i = 0; i < runCount; i++) {
                levels[i] = runs[i].level;
            }
            Bidi.reorderVisually(levels, 0, runs, 0, runCount);
        }
    }

    private void shapeRun(FaceChain faces, Run run) {
        if (text.charAt(run.from) == '\t') {
            add(GlyphRun.MISSING, run.from, faces.tabStopAfter(width()) - width(), 0, 0);
            return;
        }
        faces.face(run.face).shape(text, run.from, run.to, (run.level & 1) != 0, shaped);
        float scale = faces.scaleOf(run.face);
        for (int i = 0; i < shaped.count(); i++) {
            int index = Math.max(run.from, shaped.index(i));
            if (shaped.id(i) == GlyphRun.MISSING) {
                add(GlyphRun.MISSING, index, faces.advanceOfMissing(text.codePointAt(index)), 0, 0);
            } else {
                int id = run.face << ShapedText.FACE_SHIFT | shaped.id(i);
                add(id, index, shaped.advance(i) * scale, shaped.offsetX(i) * scale, shaped.offsetY(i) * scale);
            }
        }
    }

    private void add(int id, int index, float advance, float offsetX, float offsetY) {
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count + 16);
            xs = Arrays.copyOf(xs, ids.length);
            ys = Arrays.copyOf(ys, ids.length);
            indices = Arrays.copyOf(indices, ids.length);
            advances = Arrays.copyOf(advances, ids.length);
        }
        ids[count] = id;
        xs[count] = (float) (pen + offsetX);
        ys[count] = offsetY;
        indices[count] = index;
        advances[count++] = advance;
        pen += advance;
    }
}
