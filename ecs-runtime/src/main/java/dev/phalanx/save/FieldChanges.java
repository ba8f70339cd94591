package dev.phalanx.save;

import dev.phalanx.ecs.state.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The earlier names and the defaults of a type's fields, by path. */
record FieldChanges(List<Map.Entry<String, String>> aliases, Map<String, Object> defaults) {
    static final FieldChanges NONE = new FieldChanges(List.of(), Map.of());

    FieldChanges withAlias(String path, String oldPath) {
        return new FieldChanges(
                Stream.concat(aliases.stream(), Stream.of(Map.entry(path, oldPath)))
                        .toList(),
                defaults);
    }

    FieldChanges withDefault(String path, Object value) {
        Map<String, Object> more = new TreeMap<>(defaults);
        more.put(path, value);
        return new FieldChanges(aliases, more);
    }

    static boolean isInside(String path, String outer) {
        return path.length() > outer.length() && path.startsWith(outer) && path.charAt(outer.length()) == '.';
    }

    /** The paths under which a field may be stored, its own first. */
    List<String> storedPaths(String path) {
        List<String> paths = new ArrayList<>(List.of(path));
        for (Map.Entry<String, String> alias : aliases) {
            if (path.equals(alias.getKey()) || isInside(path, alias.getKey())) {
                paths.add(alias.getValue() + path.substring(alias.getKey().length()));
            }
        }
        return paths;
    }

    /** A field's default, or its part of that of a record that it is in; null if it has none. */
    @Nullable
    Object defaultOf(String path) {
        Object own = defaults.get(path);
        int dot = path.lastIndexOf('.');
        Object outer = own != null || dot < 0 ? null : defaultOf(path.substring(0, dot));
        Form form = outer == null ? null : Form.of(outer.getClass());
        if (outer == null || form == null) {
            return own;
        }
        return form.takeApart(outer)[
                form.fields().stream().map(Form.Field::name).toList().indexOf(path.substring(dot + 1))];
    }
}
