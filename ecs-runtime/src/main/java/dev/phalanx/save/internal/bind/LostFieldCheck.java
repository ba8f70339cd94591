package dev.phalanx.save.internal.bind;

import dev.phalanx.save.internal.file.JsonText;
import dev.phalanx.save.internal.file.SaveFailure;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The stored fields of one type that nothing has read, and the present ones that nothing has filled. Either is harmless
 * alone. Together they are what a field looks like that was renamed or moved with no alias.
 */
final class LostFieldCheck {
    private final Set<String> dropped = new TreeSet<>();
    private final Set<String> zeroed = new TreeSet<>();

    /** The last parts of the old paths of the aliases in play. An alias leaves the old field where it was. */
    private final Set<String> aliased = new HashSet<>();

    /** Comes before a component type, a resource, an attribute or an event. */
    void begin() {
        dropped.clear();
        zeroed.clear();
        aliased.clear();
    }

    void noteAliases(FieldChanges changes) {
        changes.aliases()
                .forEach(alias ->
                        aliased.add(alias.oldPath().substring(alias.oldPath().lastIndexOf('.') + 1)));
    }

    /** For a stored field that the present record lacks. */
    void noteUnread(String name, @Nullable Object value) {
        if (aliased.contains(name) || value instanceof FieldChanges.DefaultValue) {
            return;
        }
        Map<String, @Nullable Object> fields = FieldChanges.fieldsOf(value);
        if (fields == null) {
            dropped.add(name);
        } else {
            fields.forEach(this::noteUnread);
        }
    }

    void noteDropped(String path) {
        dropped.add(path);
    }

    void noteZeroed(String path) {
        zeroed.add(path);
    }

    void requireNone() {
        if (!dropped.isEmpty() && !zeroed.isEmpty()) {
            throw SaveFailure.incompatible(
                    "the stored " + list(dropped) + " would be lost while " + list(zeroed) + " would be zero or null;"
                            + " if a field was renamed or moved, give its type a fieldAlias, and if not, give"
                            + " each new one withDefault");
        }
    }

    private static String list(Set<String> names) {
        return names.stream()
                .limit(8)
                .map(JsonText::quoteShort)
                .collect(Collectors.joining(", ", "", names.size() > 8 ? " and more" : ""));
    }
}
