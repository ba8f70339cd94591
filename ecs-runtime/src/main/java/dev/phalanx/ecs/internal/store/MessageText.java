package dev.phalanx.ecs.internal.store;

import java.util.Locale;

/** Puts users' text into messages and descriptions. */
public final class MessageText {
    private MessageText() {}

    /** In quotes and on one line, so that it cannot pass for what stands around it. */
    public static String quoted(String text) {
        return '"' + oneLine(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    public static String oneLine(String text) {
        StringBuilder out = new StringBuilder();
        text.chars()
                .forEach(c ->
                        out.append(Character.isISOControl(c) ? String.format(Locale.ROOT, "\\u%04x", c) : (char) c));
        return out.toString();
    }
}
