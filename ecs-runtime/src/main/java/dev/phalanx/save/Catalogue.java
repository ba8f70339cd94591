package dev.phalanx.save;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that a format knows, by name and by class. */
final class Catalogue {
    /** Sorted by name, so that the order of registration does not show in files. */
    final List<SavedType<?>> types;

    final Set<String> skipped;
    final boolean skipsAllUnknown;

    private final Map<String, SavedType<?>> byName = new HashMap<>();
    private final Map<Class<?>, SavedType<?>> byClass = new HashMap<>();

    /** A type may be given twice if both say the same, as when two modules include a third. */
    Catalogue(List<SavedType<?>> given, Set<String> skipped, boolean skipsAllUnknown) {
        this.skipped = Set.copyOf(skipped);
        this.skipsAllUnknown = skipsAllUnknown;
        given.forEach(this::add);
        types = byClass.values().stream()
                .sorted(Comparator.comparing(type -> type.name))
                .toList();
        for (String name : skipped) {
            if (byName.containsKey(name)) {
                throw new IllegalArgumentException(
                        Json.quote(name) + " is to be skipped, but is also a name of " + byName.get(name));
            }
        }
    }

    @Nullable
    SavedType<?> named(String name) {
        return byName.get(name);
    }

    @Nullable
    SavedType<?> of(Class<?> type) {
        return byClass.get(type);
    }

    /** Null for a type that the caller chose to skip. */
    @Nullable
    SavedType<?> unlessSkipped(StoredType stored) {
        return named(stored.name) == null && (skipsAllUnknown || skipped.contains(stored.name))
                ? null
                : require(stored);
    }

    SavedType<?> require(StoredType stored) {
        SavedType<?> type = named(stored.name);
        if (type == null) {
            throw new SaveException(
                    SaveException.Reason.INCOMPATIBLE,
                    "it holds the unknown type " + stored
                            + "; register it, give its new name an alias, or leave such components out with skip");
        }
        return type;
    }

    private void add(SavedType<?> type) {
        SavedType<?> earlier = byClass.putIfAbsent(type.type, type);
        if (earlier != null && !earlier.isSameAs(type)) {
            throw new IllegalArgumentException(
                    type.type.getName() + " is registered twice in different ways, as " + earlier + " and as " + type);
        }
        for (String name :
                Stream.concat(Stream.of(type.name), type.aliases.stream()).toList()) {
            SavedType<?> bearer = byName.putIfAbsent(name, type);
            if (bearer != null && bearer.type != type.type) {
                throw new IllegalArgumentException("the name " + Json.quote(name) + " is given to both "
                        + bearer.type.getName() + " and " + type.type.getName());
            }
        }
    }
}
