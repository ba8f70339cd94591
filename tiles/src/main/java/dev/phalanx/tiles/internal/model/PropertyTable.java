package dev.phalanx.tiles.internal.model;

import dev.phalanx.render.asset.AssetException;
import dev.phalanx.tiles.MapProperties;
import dev.phalanx.tiles.internal.syntax.MapNode;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Properties with only the types that JSON has, since it gives no others for the members of a class. What it lacks is
 * looked up in the tables that it inherits from, which many objects share.
 */
public final class PropertyTable implements MapProperties {
    private final Map<String, Object> values;
    private final Origin origin;
    private final List<PropertyTable> inherited;

    /**
     * Where properties come from.
     *
     * @param asset the path that errors name
     * @param file the file that has them, which may be another
     * @param place such as "line 7"
     */
    public record Origin(String asset, String file, String place) {
        AssetException error(String reason) {
            String inFile = file.equals(asset) ? "" : "in \"" + file + "\", ";
            return new AssetException(asset, inFile + place + ": " + reason, null);
        }
    }

    public PropertyTable(Map<String, Object> values, Origin origin) {
        this(values, origin, List.of());
    }

    private PropertyTable(Map<String, Object> values, Origin origin, List<PropertyTable> inherited) {
        this.values = values;
        this.origin = origin;
        this.inherited = inherited;
    }

    public static PropertyTable madeInCode(Map<String, Object> values, String owner, String place) {
        return new PropertyTable(new LinkedHashMap<>(values), new Origin(owner, owner, place));
    }

    /** How much lower a tile or a layer is sorted than it stands. */
    public float sortOffset() {
        return getFloat("sortOffset", 0);
    }

    /** Gives itself, unless a property that Phalanx reads is of the wrong type, which would otherwise fail a frame. */
    public PropertyTable checked() {
        if (!Float.isFinite(sortOffset())) {
            throw wrongType("sortOffset", "a finite float");
        }
        return this;
    }

    /** A copy that falls back on another table, after those that it has. */
    public PropertyTable over(PropertyTable other) {
        return other.values.isEmpty() && other.inherited.isEmpty()
                ? this
                : new PropertyTable(
                        values,
                        origin,
                        Stream.concat(inherited.stream(), Stream.of(other)).toList());
    }

    @Override
    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>(values.keySet());
        inherited.forEach(table -> names.addAll(table.names()));
        return Collections.unmodifiableSet(names);
    }

    @Override
    public boolean has(String name) {
        return holderOf(name) != null;
    }

    @Override
    public boolean getBoolean(String name) {
        return get(name, Boolean.class, "a bool");
    }

    @Override
    public boolean getBoolean(String name, boolean fallback) {
        return has(name) ? getBoolean(name) : fallback;
    }

    @Override
    public int getInt(String name) {
        Number number = get(name, Number.class, "an int");
        if (number.doubleValue() != number.intValue()) {
            throw wrongType(name, "an int");
        }
        return number.intValue();
    }

    @Override
    public int getInt(String name, int fallback) {
        return has(name) ? getInt(name) : fallback;
    }

    @Override
    public float getFloat(String name) {
        return get(name, Number.class, "a float").floatValue();
    }

    @Override
    public float getFloat(String name, float fallback) {
        return has(name) ? getFloat(name) : fallback;
    }

    @Override
    public String getString(String name) {
        return get(name, String.class, "a string");
    }

    @Override
    public String getString(String name, String fallback) {
        return has(name) ? getString(name) : fallback;
    }

    @Override
    public int getColor(String name) {
        String text = get(name, String.class, "a colour");
        Integer color = MapNode.parseColor(text.isEmpty() ? "00000000" : text);
        if (color == null) {
            throw wrongType(name, "a colour");
        }
        return color;
    }

    @Override
    public int getColor(String name, int fallback) {
        return has(name) && !get(name, String.class, "a colour").isEmpty() ? getColor(name) : fallback;
    }

    @Override
    public String getFile(String name) {
        return resolve(require(name).origin.file, get(name, String.class, "a file"));
    }

    /** The path that the assets take, for one that is written in a file. */
    public static String resolve(String file, String written) {
        String given = written.replace('\\', '/');
        if (given.isEmpty() || given.startsWith("/") || given.indexOf(':') == 1) {
            return given;
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (file.substring(0, file.lastIndexOf('/') + 1) + given).split("/", -1)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    /** As in Tiled, a class replaces an inherited one as a whole: the members that it lacks have their defaults. */
    @Override
    public PropertyTable getMembers(String name) {
        return has(name) ? get(name, PropertyTable.class, "a class") : new PropertyTable(Map.of(), origin);
    }

    @Override
    public List<Object> getList(String name) {
        if (!has(name)) {
            return List.of();
        }
        List<?> items = get(name, List.class, "a list");
        return Collections.unmodifiableList(items);
    }

    @Override
    public String toString() {
        return names().stream()
                .map(name -> name + "=" + require(name).values.get(name))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private <T> T get(String name, Class<T> type, String wanted) {
        Object value = require(name).values.get(name);
        if (!type.isInstance(value)) {
            throw wrongType(name, wanted);
        }
        return type.cast(Objects.requireNonNull(value));
    }

    private AssetException wrongType(String name, String wanted) {
        PropertyTable holder = require(name);
        Object value = Objects.requireNonNull(holder.values.get(name));
        String found = value instanceof String ? "the string " + MapNode.quoted(value) : value.toString();
        return holder.origin.error("the property \"" + name + "\" is " + found + ", but " + wanted + " is needed");
    }

    private PropertyTable require(String name) {
        PropertyTable holder = holderOf(name);
        if (holder == null) {
            throw origin.error("there is no property \"" + name + "\" among " + names());
        }
        return holder;
    }

    private @Nullable PropertyTable holderOf(String name) {
        PropertyTable holder = values.containsKey(name) ? this : null;
        for (int i = 0; holder == null && i < inherited.size(); i++) {
            holder = inherited.get(i).holderOf(name);
        }
        return holder;
    }
}
