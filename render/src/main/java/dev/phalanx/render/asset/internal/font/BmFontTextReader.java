package dev.phalanx.render.asset.internal.font;

import dev.phalanx.render.asset.internal.file.BadFile;
import dev.phalanx.render.asset.internal.file.NamedValues;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;

/** BMFont as text: on each line a tag, then pairs of {@code key=value}. */
public final class BmFontTextReader {
    private static final Set<String> TAGS = Set.of("info", "common", "page", "chars", "char", "kerning");
    private static final int MAX_KEYS = 256;

    private BmFontTextReader() {}

    public static BmFontBuilder read(String text) {
        BmFontBuilder font = new BmFontBuilder();
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            number++;
            String tag = line.substring(0, wordEnd(line, 0));
            if (TAGS.contains(tag)) {
                font.add(tag, pairs("line " + number, line, tag.length()));
            }
        }
        return font;
    }

    private static NamedValues pairs(String where, String line, int start) {
        Map<String, String> values = new HashMap<>();
        int at = start;
        for (int equals = line.indexOf('=', at); equals >= 0; equals = line.indexOf('=', at)) {
            // Only the last word is the key. What comes before it is the rest of an unquoted name.
            String before = line.substring(at, equals).strip();
            String key = before.substring(Math.max(before.lastIndexOf(' '), before.lastIndexOf('\t')) + 1);
            int from = valueStart(line, equals + 1);
            boolean quoted = line.startsWith("\"", from);
            at = quoted ? closingQuote(where, line, from + 1) : wordEnd(line, from);
            values.put(key, line.substring(quoted ? from + 1 : from, at));
            at += quoted ? 1 : 0;
            if (values.size() > MAX_KEYS) {
                throw new BadFile(where + ": it has more than " + MAX_KEYS + " keys");
            }
        }
        return new NamedValues(where, values);
    }

    /** Blanks after the sign pad a value, unless the next word is a key: then the value is empty. */
    private static int valueStart(String line, int from) {
        int next = from;
        while (next < line.length() && line.charAt(next) <= ' ') {
            next++;
        }
        boolean isKey = !line.startsWith("\"", next)
                && line.substring(next, wordEnd(line, next)).contains("=");
        return isKey ? from : next;
    }

    /** Nothing is escaped: some tools write a quote's own name as three quotes. */
    private static int closingQuote(String where, String line, int from) {
        for (int at = line.indexOf('"', from); at >= 0; at = line.indexOf('"', at + 1)) {
            if (at + 1 == line.length() || line.charAt(at + 1) <= ' ') {
                return at;
            }
        }
        throw new BadFile(where + ": a quote is not closed");
    }

    private static int wordEnd(String line, int from) {
        int end = from;
        while (end < line.length() && line.charAt(end) > ' ') {
            end++;
        }
        return end;
    }
}
