package dev.phalanx.save.internal.file;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Spells values as JSON. */
public final class JsonText {
    private static final int LONGEST_IN_MESSAGES = 100;

    private JsonText() {}

    /** A string on one line. Half of a surrogate pair is escaped, since UTF-8 could not hold it. */
    public static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            int category = Character.getType(point);
            if (point == '"' || point == '\\') {
                out.append('\\').append((char) point);
            } else if (category == Character.CONTROL
                    || category == Character.SURROGATE
                    || category == Character.LINE_SEPARATOR
                    || category == Character.PARAGRAPH_SEPARATOR) {
                out.append(String.format(Locale.ROOT, "\\u%04x", point));
            } else {
                out.appendCodePoint(point);
            }
        });
        return out.append('"').toString();
    }

    /** For a file's text in an error message. */
    public static String quoteShort(String text) {
        return text.length() <= LONGEST_IN_MESSAGES
                ? quote(text)
                : quote(text.substring(0, LONGEST_IN_MESSAGES)) + "...";
    }

    /** Writes a {@link StoredValue value} on one line. A map stands for an object. */
    static void write(@Nullable Object value, Appendable out) throws IOException {
        if (value instanceof Map<?, ?> map) {
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.append(separator)
                        .append(quote(String.valueOf(entry.getKey())))
                        .append(": ");
                write(entry.getValue(), out);
                separator = ", ";
            }
            out.append('}');
        } else if (value instanceof StoredValue typed) {
            write(plain(typed), out);
        } else if (value instanceof List<?> list) {
            writeArray(list.size(), list::get, out);
        } else if (value != null && value.getClass().isArray()) {
            writeArray(Array.getLength(value), index -> Array.get(value, index), out);
        } else {
            // JSON has no number for NaN or infinity.
            boolean bare = value == null
                    || value instanceof Boolean
                    || (value instanceof Number number && Double.isFinite(number.doubleValue()));
            out.append(bare ? String.valueOf(value) : quote(String.valueOf(value)));
        }
    }

    /** A record of a registered type shows that type, since a field may hold several. */
    private static @Nullable Object plain(StoredValue value) {
        if (value instanceof StoredValue.Fields record) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            if (record.type() != null) {
                fields.put("@type", record.type().name);
            }
            fields.putAll(record.fields());
            return fields;
        }
        return value instanceof StoredValue.Constant constant ? constant.name() : ((StoredValue.Coded) value).stored();
    }

    private static void writeArray(int length, IntFunction<? extends @Nullable Object> items, Appendable out)
            throws IOException {
        out.append('[');
        for (int index = 0; index < length; index++) {
            out.append(index == 0 ? "" : ", ");
            write(items.apply(index), out);
        }
        out.append(']');
    }
}
