package dev.phalanx.save.internal.bind;

import dev.phalanx.ecs.state.Form;
import dev.phalanx.save.internal.file.JsonText;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredValue;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The earlier names and the defaults of a type's fields, by path. They are applied to a stored record before it is
 * built, which makes them mean the same in columns and in values. A record that only they have made is a plain map.
 *
 * @param aliases outer fields first
 */
public record FieldChanges(List<Alias> aliases, NavigableMap<String, DefaultValue> defaults) {
    public static final FieldChanges NONE = new FieldChanges(List.of(), new TreeMap<>());

    private static final DefaultValue ABSENT = new DefaultValue(null);

    public record Alias(String path, String oldPath) {}

    /** A default, or a part of one, in the place of a stored value. */
    record DefaultValue(@Nullable Object value) {}

    public FieldChanges withAlias(String path, String oldPath) {
        return new FieldChanges(
                Stream.concat(aliases.stream(), Stream.of(new Alias(path, oldPath)))
                        .distinct()
                        .sorted(Comparator.comparingInt(alias -> alias.path().split("\\.", -1).length))
                        .toList(),
                defaults);
    }

    public FieldChanges withDefault(String path, @Nullable Object value) {
        NavigableMap<String, DefaultValue> more = new TreeMap<>(defaults);
        more.put(path, new DefaultValue(value));
        return new FieldChanges(aliases, more);
    }

    /** Those that fit the old form of a migration, since its version may have files from before they were needed. */
    FieldChanges forOldForm(Class<?> form) {
        NavigableMap<String, DefaultValue> fitting = new TreeMap<>();
        defaults.forEach((path, given) -> {
            Type field = DeclaredTypes.at(form, path);
            Object value = given.value();
            Object fitted = field == null || value == null ? null : DeclaredTypes.fit(value, DeclaredTypes.raw(field));
            if (fitted != null
                    || (value == null
                            && field != null
                            && !DeclaredTypes.raw(field).isPrimitive())) {
                fitting.put(path, new DefaultValue(fitted));
            }
        });
        return new FieldChanges(
                aliases.stream()
                        .filter(alias -> DeclaredTypes.at(form, alias.path()) != null && !isTaken(form, alias))
                        .toList(),
                fitting);
    }

    /** Whether the old name is still a field's, so that an old file looks like a new one. */
    public static boolean isTaken(Class<?> type, Alias alias) {
        return DeclaredTypes.at(type, alias.oldPath()) != null && !isInside(alias.path(), alias.oldPath());
    }

    /** The fields of a stored or given record, or null for any other value. */
    @SuppressWarnings("unchecked") // the only maps are those of this class
    static @Nullable Map<String, @Nullable Object> fieldsOf(@Nullable Object node) {
        if (node instanceof DefaultValue given && given.value() != null) {
            Form form = Form.of(given.value().getClass());
            if (form == null) {
                return null;
            }
            @Nullable Object[] parts = form.takeApart(given.value());
            Map<String, @Nullable Object> fields = new HashMap<>();
            for (int i = 0; i < parts.length; i++) {
                fields.put(form.fields().get(i).name(), new DefaultValue(parts[i]));
            }
            return fields;
        }
        if (node instanceof Map) {
            return (Map<String, @Nullable Object>) node;
        }
        return node instanceof StoredValue.Fields record ? record.fields() : null;
    }

    /** A stored record with each value under its present name too, and with the defaults of those that it lacks. */
    Object applyTo(Object stored) {
        Object result = stored;
        for (Alias alias : aliases) {
            Object old = at(stored, alias.oldPath());
            // The old path may begin with a present name.
            old = old instanceof DefaultValue ? at(result, alias.oldPath()) : old;
            if (!(old instanceof DefaultValue) && isWanted(stored, alias)) {
                result = with(result, alias.path(), old);
            }
        }
        for (Map.Entry<String, DefaultValue> given : defaults.descendingMap().entrySet()) {
            result = withDefaultAt(result, given.getKey(), given.getValue());
        }
        return result;
    }

    /** For an alias whose old field is stored. Of two stored values for one field, neither is known to be right. */
    private boolean isWanted(Object stored, Alias alias) {
        String rival = at(stored, alias.path()) instanceof DefaultValue ? null : alias.path();
        if (rival != null && (isInside(rival, alias.oldPath()) || isInside(alias.oldPath(), rival))) {
            return isInside(alias.oldPath(), rival);
        }
        for (Alias other : aliases) {
            if (other.path().equals(alias.path())
                    && !other.equals(alias)
                    && !(at(stored, other.oldPath()) instanceof DefaultValue)) {
                rival = other.oldPath();
            }
        }
        if (rival != null) {
            throw SaveFailure.incompatible(
                    "it has both " + JsonText.quote(rival) + " and " + JsonText.quote(alias.oldPath())
                            + ", which an alias makes one field; give the type a migration instead");
        }
        return true;
    }

    private static boolean isInside(String path, String outer) {
        return path.length() > outer.length() && path.startsWith(outer) && path.charAt(outer.length()) == '.';
    }

    /** A {@link DefaultValue} where nothing is stored. */
    private static @Nullable Object at(@Nullable Object record, String path) {
        Map<String, @Nullable Object> fields = fieldsOf(record);
        int dot = path.indexOf('.');
        Object field = fields == null ? ABSENT : fields.getOrDefault(dot < 0 ? path : path.substring(0, dot), ABSENT);
        return dot < 0 ? field : at(field, path.substring(dot + 1));
    }

    private static Object with(@Nullable Object record, String path, @Nullable Object value) {
        Map<String, @Nullable Object> old = fieldsOf(record);
        Map<String, @Nullable Object> fields = old == null ? new HashMap<>() : new HashMap<>(old);
        int dot = path.indexOf('.');
        String name = dot < 0 ? path : path.substring(0, dot);
        fields.put(name, dot < 0 ? value : with(fields.get(name), path.substring(dot + 1), value));
        return record instanceof StoredValue.Fields typed ? new StoredValue.Fields(typed.type(), fields) : fields;
    }

    /** A stored null stays, and a stored record gets the parts that it lacks. */
    private static Object withDefaultAt(Object record, String path, DefaultValue given) {
        Map<String, @Nullable Object> fields = fieldsOf(record);
        int dot = path.indexOf('.');
        String name = dot < 0 ? path : path.substring(0, dot);
        if (fields == null || record instanceof DefaultValue) {
            return record;
        }
        if (!fields.containsKey(name)) {
            return with(record, path, given);
        }
        Object field = fields.get(name);
        Map<String, @Nullable Object> parts = dot < 0 ? fieldsOf(given) : Map.of(path.substring(dot + 1), given);
        if (field == null || parts == null) {
            return record;
        }
        for (Map.Entry<String, @Nullable Object> part : parts.entrySet()) {
            if (part.getValue() instanceof DefaultValue inner) {
                field = withDefaultAt(field, part.getKey(), inner);
            }
        }
        return with(record, name, field);
    }
}
