package dev.phalanx.render.text;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.text.BreakIterator;
import java.util.BitSet;
import java.util.Locale;

/** Finds where the lines of a paragraph may begin. */
final class LineBreaks {
    private static final char ZERO_WIDTH_SPACE = '\u200B';

    /** Thai has no spaces between words, and the JDK has a dictionary of them under this locale alone. */
    private static final Locale THAI = Locale.forLanguageTag("th");

    /** The time that the dictionary takes grows faster than the text. */
    private static final int LONGEST_STRETCH = 1024;

    private final IntArrayList starts = new IntArrayList();
    private final BitSet boundaries = new BitSet();

    /** A space at which a line may break, and which is not shown at the end of one. */
    static boolean isBlank(char character) {
        return Character.isWhitespace(character) || character == ZERO_WIDTH_SPACE;
    }

    /** The indices in the text, in order and ending with the paragraph's end. The list is reused. */
    IntList in(String text, int from, int to) {
        starts.clear();
        boundaries.clear();
        boolean inked = false;
        for (int at = from + 1; at < to; at++) {
            char before = text.charAt(at - 1);
            char after = text.charAt(at);
            inked |= !isBlank(before);
            if (!inked || isBlank(after)) {
                continue;
            }
            // The JDK would also break "example.com", and a word at its typographic apostrophe.
            boolean unspaced = isDash(before) || isUnspacedScript(before) || isUnspacedScript(after);
            if (isBlank(before) || (unspaced && boundariesOf(text, from, to).get(at - from))) {
                starts.add(at);
            }
        }
        starts.add(to);
        return starts;
    }

    /** Found at first need, since the JDK's rules take a while to load. */
    private BitSet boundariesOf(String text, int from, int to) {
        if (boundaries.isEmpty()) {
            String paragraph = text.substring(from, to);
            boolean thai = paragraph.chars().anyMatch(character -> character >= '\u0E01' && character <= '\u0E5B');
            BreakIterator lines = BreakIterator.getLineInstance(thai ? THAI : Locale.ROOT);
            for (int start = 0; start < paragraph.length(); ) {
                start = markStretch(lines, paragraph, start);
            }
        }
        return boundaries;
    }

    /** Returns where the next stretch begins: at a boundary, before those that the stretch's end may have swayed. */
    private int markStretch(BreakIterator lines, String paragraph, int start) {
        int end = Math.min(paragraph.length(), start + LONGEST_STRETCH);
        int trusted = end == paragraph.length() ? end : end - LONGEST_STRETCH / 8;
        lines.setText(paragraph.substring(start, end));
        int last = start;
        for (int at = lines.next(); at != BreakIterator.DONE && start + at <= trusted; at = lines.next()) {
            last = start + at;
            boundaries.set(last);
        }
        return last > start ? last : trusted;
    }

    private static boolean isDash(char character) {
        return Character.getType(character) == Character.DASH_PUNCTUATION && character != '\u2011';
    }

    /** From Thai to Khmer, and from the ideographs on. */
    private static boolean isUnspacedScript(char character) {
        return (character >= '\u0E00' && character <= '\u17FF') || character >= '\u2E80';
    }
}
