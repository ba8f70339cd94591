package dev.phalanx.input.internal.binding;

import dev.phalanx.input.Axis;
import dev.phalanx.input.Binding;
import dev.phalanx.input.Chord;
import dev.phalanx.input.Control;
import dev.phalanx.input.Key;
import dev.phalanx.input.MouseAxis;
import dev.phalanx.input.MouseButton;
import dev.phalanx.input.PadAxis;
import dev.phalanx.input.PadButton;
import dev.phalanx.input.PadStick;
import dev.phalanx.input.Stick;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Bindings as files and saves spell them. Bad text gives an {@link IllegalArgumentException} with the cause. */
public final class BindingText {
    private static final Map<String, Binding> BY_NAME = Stream.of(
                    Key.values(),
                    MouseButton.values(),
                    MouseAxis.values(),
                    PadButton.values(),
                    PadAxis.values(),
                    PadStick.values())
            .<Binding>flatMap(Arrays::stream)
            .collect(Collectors.toMap(ControlNumbers::nameOf, constant -> constant));

    // Also the spaces that come with text from a web page, and a byte-order mark where two files were joined.
    private static final Pattern SPACE = Pattern.compile("[\\h\\v\\u200B\\uFEFF]");
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,40}(\\.\\d{0,50})?|\\.\\d{1,50})(e[-+]?\\d{1,2})?");

    /** Text up to a comma that is not in brackets. */
    private static final Pattern ONE_BINDING = Pattern.compile("(?:[^,(]++|\\([^)]*+)++");

    private static final String KEYS = "keys(";
    private static final int LONGEST_QUOTE = 60;

    private BindingText() {}

    /** Without all that does not matter: spaces, letter case, and how accents are held. */
    public static String fold(String text) {
        // By way of capitals, where a German sharp s is SS.
        String capitals = SPACE.matcher(text).replaceAll("").toUpperCase(Locale.ROOT);
        return Normalizer.normalize(capitals.toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
    }

    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cntrl}", "?") + '"';
    }

    public static String format(List<Binding> bindings) {
        return bindings.stream().map(BindingText::format).collect(Collectors.joining(", "));
    }

    public static String format(Binding binding) {
        if (binding instanceof Chord chord) {
            return chord.parts().stream().map(ControlNumbers::nameOf).collect(Collectors.joining(" + "));
        }
        if (binding instanceof Axis.Keys keys) {
            return formatKeys(keys.minus(), keys.plus());
        }
        if (binding instanceof Stick.Keys keys) {
            return formatKeys(keys.up(), keys.down(), keys.left(), keys.right());
        }
        if (binding instanceof Axis.Scaled scaled) {
            return format(scaled.axis()) + formatFactor(scaled.factor());
        }
        if (binding instanceof Stick.Scaled scaled) {
            return format(scaled.stick()) + formatFactor(scaled.factor());
        }
        return ControlNumbers.nameOf(binding);
    }

    /** Reads bindings that are set apart by commas. */
    public static List<Binding> parse(String text) {
        return ONE_BINDING
                .matcher(fold(text))
                .results()
                .map(match -> parseScaled(match.group()))
                .toList();
    }

    private static String formatKeys(Control... controls) {
        return Arrays.stream(controls)
                .map(control -> ControlNumbers.nameOf(control).substring(control instanceof Key ? "key.".length() : 0))
                .collect(Collectors.joining(", ", KEYS, ")"));
    }

    private static String formatFactor(float factor) {
        return " * " + Float.toString(factor).replaceFirst("\\.0$", "");
    }

    private static Binding parseScaled(String text) {
        int star = text.indexOf('*');
        if (star < 0) {
            return parsePlain(text);
        }
        Binding plain = parsePlain(text.substring(0, star));
        String number = text.substring(star + 1);
        float factor = NUMBER.matcher(number).matches() ? Float.parseFloat(number) : 0;
        if (factor == 0) {
            throw new IllegalArgumentException(
                    "the scale " + quote(number) + " must be a number other than 0, with a point as in 0.5");
        }
        if (plain instanceof Axis axis) {
            return axis.scale(factor);
        }
        if (plain instanceof Stick stick) {
            return stick.scale(factor);
        }
        throw new IllegalArgumentException("the chord " + quote(format(plain)) + " cannot have a scale");
    }

    private static Binding parsePlain(String text) {
        if (text.startsWith(KEYS)) {
            return parseKeys(text);
        }
        if (text.indexOf('+') >= 0) {
            return Chord.of(Arrays.stream(text.split("\\+", -1))
                    .map(BindingText::control)
                    .toArray(Control[]::new));
        }
        return named(text);
    }

    private static Binding parseKeys(String text) {
        if (text.indexOf(')') != text.length() - 1) {
            throw new IllegalArgumentException(quote(text) + " must end at its closing bracket");
        }
        Control[] keys = Arrays.stream(
                        text.substring(KEYS.length(), text.length() - 1).split(",", -1))
                .map(name -> control(name.isEmpty() || name.indexOf('.') >= 0 ? name : "key." + name))
                .toArray(Control[]::new);
        return switch (keys.length) {
            case 2 -> Axis.keys(keys[0], keys[1]);
            case 4 -> Stick.keys(keys[0], keys[1], keys[2], keys[3]);
            default ->
                throw new IllegalArgumentException(
                        quote(text) + " must be keys(minus, plus) or keys(up, down, left, right)");
        };
    }

    private static Control control(String name) {
        if (named(name) instanceof Control control) {
            return control;
        }
        throw new IllegalArgumentException(
                quote(name) + " is no key or button, so it cannot be part of a chord or keys()");
    }

    public static Binding named(String name) {
        Binding found = BY_NAME.getOrDefault(name, BY_NAME.get(name.replaceFirst("^key\\.(?=\\d$)", "key.digit_")));
        if (found != null) {
            return found;
        }
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a control's name is missing");
        }
        throw new IllegalArgumentException("there is no control " + quote(name)
                + (name.indexOf('.') < 0 ? "; a name begins with key., mouse. or pad." : ""));
    }
}
