package dev.phalanx.save.internal.bind;

import dev.phalanx.save.internal.file.JsonText;
import dev.phalanx.save.internal.file.SaveFailure;
import dev.phalanx.save.internal.file.StoredType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that a format knows, by name and by class. */
public final class TypeRegistry {
    /** Sorted by name, so that the order of registration does not show in files. */
    public final List<RegisteredType> types;

    public final Set<String> skipped;
    final boolean skipsAllUnknown;

    private final Map<String, RegisteredType> byName = new HashMap<>();
    private final Map<Class<?>, RegisteredType> byClass = new HashMap<>();

    /** A type may be given twice if both say the same, as when two modules include a third. */
    public TypeRegistry(List<RegisteredType> given, Set<String> skipped, boolean skipsAllUnknown) {
        this.skipped = Set.copyOf(skipped);
        this.skipsAllUnknown = skipsAllUnknown;
        given.forEach(this::add);
        types = byClass.values().stream()
                .sorted(Comparator.comparing(type -> type.name))
                .toList();
        for (String name : skipped) {
            if (byName.containsKey(name)) {
                throw new IllegalArgumentException(
                        JsonText.quote(name) + " is to be skipped, but is also a name of " + byName.get(name));
            }
        }
    }

    @Nullable
    RegisteredType findByName(String name) {
        return byName.get(name);
    }

    @Nullable
    RegisteredType findByClass(Class<?> type) {
        return byClass.get(type);
    }

    /** Null for a type that the caller chose to skip. */
    @Nullable
    RegisteredType requireUnlessSkipped(StoredType stored) {
        return findByName(stored.name) == null && (skipsAllUnknown || skipped.contains(stored.name))
                ? null
                : require(stored);
    }

    RegisteredType require(StoredType stored) {
        RegisteredType type = findByName(stored.name);
        if (type == null) {
            throw SaveFailure.incompatible("it holds the unknown type " + stored
                    + "; register it, give its new name an alias, or leave such components out with skip");
        }
        return type;
    }

    private void add(RegisteredType type) {
        RegisteredType earlier = byClass.putIfAbsent(type.type, type);
        if (earlier != null && !earlier.isSameAs(type)) {
            throw new IllegalArgumentException(
                    type.type.getName() + " is registered twice in different ways, as " + earlier + " and as " + type);
        }
        for (String name :
                Stream.concat(Stream.of(type.name), type.aliases.stream()).toList()) {
            RegisteredType bearer = byName.putIfAbsent(name, type);
            if (bearer != null && bearer.type != type.type) {
                throw new IllegalArgumentException("the name " + JsonText.quote(name) + " is given to both "
                        + bearer.type.getName() + " and " + type.type.getName());
            }
        }
    }
}
