package dev.phalanx.render.asset.internal.file;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The named values of a JSON object, an XML element or a line. A value is a string, a number, a boolean, a list or a
 * map; formats differ on whether numbers are quoted, so either will do.
 *
 * @param where names the place in messages
 * @param values by name
 */
public record NamedValues(String where, Map<?, ?> values) {
    /** Far beyond any picture, and small enough that sums stay exact. */
    private static final int LARGEST = 1 << 22;

    public static NamedValues of(String where, @Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return new NamedValues(where, map);
        }
        throw new BadFile(where + " must be an object");
    }

    public boolean has(String name) {
        Object value = values.get(name);
        return value != null && !value.equals("");
    }

    public Object get(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw error("there is no " + BadFile.quoted(name));
        }
        return value;
    }

    public NamedValues object(String name) {
        return of(BadFile.quoted(name) + " of " + where, get(name));
    }

    /** An empty list if there is none. */
    public List<?> list(String name) {
        if (!has(name)) {
            return List.of();
        }
        if (get(name) instanceof List<?> list) {
            return list;
        }
        throw wrong(name, "a list");
    }

    public String text(String name) {
        if (get(name) instanceof String text) {
            return text;
        }
        throw wrong(name, "text");
    }

    public boolean flag(String name) {
        String value = has(name) ? get(name).toString() : "false";
        if (value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
            return value.equalsIgnoreCase("true");
        }
        return number(name) != 0;
    }

    public float number(String name) {
        Object value = get(name);
        try {
            double number = value instanceof Number given ? given.doubleValue() : Double.parseDouble(value.toString());
            if (Math.abs(number) <= LARGEST) {
                return (float) number;
            }
        } catch (NumberFormatException e) {
            throw wrong(name, "a number");
        }
        throw wrong(name, "a number from -" + LARGEST + " to " + LARGEST);
    }

    public float number(String name, float otherwise) {
        return has(name) ? number(name) : otherwise;
    }

    public int integer(String name) {
        float number = number(name);
        if (number != (int) number) {
            throw wrong(name, "a whole number");
        }
        return (int) number;
    }

    public int integer(String name, int otherwise) {
        return has(name) ? integer(name) : otherwise;
    }

    public BadFile error(String what) {
        return new BadFile(where + ": " + what);
    }

    private BadFile wrong(String name, String wanted) {
        return error(BadFile.quoted(name) + " is " + BadFile.quoted(get(name)) + ", but must be " + wanted);
    }
}
