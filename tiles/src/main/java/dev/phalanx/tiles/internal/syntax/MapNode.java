package dev.phalanx.tiles.internal.syntax;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.render.asset.AssetFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An element of an XML file, or an object or array of a JSON file. What is plain is a <i>value</i>, and what is nested
 * a child. Each getter throws an {@link AssetException} with the file and the line if its value is of the wrong form.
 */
public final class MapNode {
    /** The name of the children of a JSON array. A plain one has a value that is called "value". */
    public static final String ITEM = "";

    /** Far beyond any map, and yet no sum of positions or sizes overflows a float. */
    private static final double LARGEST = 1e9;

    private static final int LONG_LINE = 400;
    private static final Object[] NO_VALUES = {};

    public final AssetFile file;
    public final String name;
    public final boolean isArray;

    /** The characters inside an element. */
    String text = "";

    /** A JSON array of cells, or the numbers of XML's {@code tile} elements. */
    int @Nullable [] cells;

    private final int line;
    private final int column;

    /** Keys, each followed by a String, Boolean, Long or Double. */
    private Object[] values = NO_VALUES;

    private int size;
    private List<MapNode> children = List.of();

    MapNode(AssetFile file, String name, boolean isArray, int line, int column) {
        this.file = file;
        this.name = name;
        this.isArray = isArray;
        this.line = line;
        this.column = column;
    }

    /** For a message. A long text is cut short. */
    public static String quoted(Object value) {
        String text = value.toString();
        return '"' + (text.length() > 60 ? text.substring(0, 60) + "..." : text).replaceAll("\\p{Cntrl}", " ") + '"';
    }

    /** Reads {@code #AARRGGBB} or {@code #RRGGBB}, with or without the sign, as {@code 0xRRGGBBAA}. */
    public static @Nullable Integer parseColor(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            return null;
        }
        int bits = Integer.parseUnsignedInt(digits, 16);
        return digits.length() == 6 ? bits << 8 | 0xFF : Integer.rotateLeft(bits, 8);
    }

    /** The column helps only in a file that has been squeezed into few lines. */
    static String placeOf(int line, int column) {
        return "line " + line + (column > LONG_LINE ? ", column " + column : "");
    }

    void put(String key, Object value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.max(4, 2 * size));
        }
        values[size++] = key;
        values[size++] = value;
    }

    void add(MapNode child) {
        if (children.isEmpty()) {
            children = new ArrayList<>(1);
        }
        children.add(child);
    }

    public String place() {
        return placeOf(line, column);
    }

    public AssetException error(String reason) {
        return file.error(place() + ": " + reason);
    }

    public String text() {
        return text;
    }

    /** Whether an element has any text or cells in it. */
    public boolean hasContents() {
        return !text.isBlank() || (cells != null && cells.length > 0);
    }

    public List<MapNode> children() {
        return children;
    }

    public @Nullable MapNode child(String childName) {
        for (MapNode child : children) {
            if (child.name.equals(childName)) {
                return child;
            }
        }
        return null;
    }

    /** The XML elements of one name, or else the items of a JSON array. */
    public List<MapNode> list(String element, String array) {
        MapNode items = child(array);
        return items != null
                ? items.children
                : children.stream().filter(child -> child.name.equals(element)).toList();
    }

    /** All values, in a new map. */
    public Map<String, Object> values() {
        Map<String, Object> all = new LinkedHashMap<>();
        for (int i = 0; i < size; i += 2) {
            all.put((String) values[i], values[i + 1]);
        }
        return all;
    }

    public @Nullable Object value(String key) {
        for (int i = 0; i < size; i += 2) {
            if (key.equals(values[i])) {
                return values[i + 1];
            }
        }
        return null;
    }

    /** An empty value counts as none. */
    public boolean has(String key) {
        Object value = value(key);
        return value != null && !value.equals("");
    }

    public String string(String key, String fallback) {
        return has(key) ? String.valueOf(value(key)) : fallback;
    }

    /** One of some words, in any letter case. The first is the default. */
    public String word(String key, String... words) {
        String given = string(key, words[0]).strip().toLowerCase(Locale.ROOT);
        if (!List.of(words).contains(given)) {
            throw wrong(key, "one of " + String.join(", ", words));
        }
        return given;
    }

    /** A number that must be there. */
    public int integer(String key, int least, int most) {
        if (!has(key)) {
            throw error(quoted(key) + " is missing");
        }
        return integer(key, least, most, 0);
    }

    public int integer(String key, int least, int most, int fallback) {
        return has(key) ? (int) whole(key, least, most) : fallback;
    }

    /** The number of a tile with its flips, or 0. */
    public int cell(String key) {
        return has(key) ? (int) whole(key, Integer.MIN_VALUE, 0xFFFFFFFFL) : 0;
    }

    public float real(String key, float fallback) {
        double number = has(key) ? numberOf(value(key)) : fallback;
        if (!(Math.abs(number) <= LARGEST)) {
            throw wrong(key, "a number between plus and minus a billion");
        }
        return (float) number;
    }

    public boolean flag(String key, boolean fallback) {
        return has(key) ? List.of("1", "true").contains(word(key, "0", "1", "false", "true")) : fallback;
    }

    public int color(String key, int fallback) {
        Integer color = has(key) ? parseColor(string(key, "")) : Integer.valueOf(fallback);
        if (color == null) {
            throw wrong(key, "a colour such as #ff8000 or #80ff8000");
        }
        return color;
    }

    /** A value that names a file, as a path for the assets. */
    public String path(String key) {
        String given = string(key, "");
        if (given.isBlank() || given.indexOf(0) >= 0) {
            throw wrong(key, "the path of a file");
        }
        return file.pathBeside(given);
    }

    /** Reads the file that a value names. */
    public AssetFile open(String key) {
        String path = path(key);
        try {
            return file.beside(string(key, ""));
        } catch (AssetException e) {
            String cause = String.valueOf(e.getMessage());
            String start = String.valueOf(file.error("").getMessage());
            throw error("cannot read " + quoted(path) + ": " + cause.replace(start, ""));
        }
    }

    /** NaN for what is no number. */
    public static double numberOf(@Nullable Object value) {
        try {
            return value instanceof Number number ? number.doubleValue() : Double.parseDouble(String.valueOf(value));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private long whole(String key, long least, long most) {
        double number = numberOf(value(key));
        if (!(number >= (double) least && number <= (double) most && number == Math.rint(number))) {
            throw wrong(key, "a whole number from " + least + " to " + most);
        }
        return (long) number;
    }

    private AssetException wrong(String key, String wanted) {
        return error(quoted(key) + " is " + quoted(string(key, "")) + ", but must be " + wanted);
    }
}
