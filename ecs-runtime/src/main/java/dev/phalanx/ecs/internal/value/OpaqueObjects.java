package dev.phalanx.ecs.internal.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the objects in a value that are neither values nor made of values. A hook may have to free these. */
public final class OpaqueObjects {
    private OpaqueObjects() {}

    /** A set that goes by identity. */
    public static Set<Object> in(Object root, ValueTypes types) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(2));
        List<Object> open = new ArrayList<>(List.of(root));
        while (!open.isEmpty()) {
            Object value = open.remove(open.size() - 1);
            if (!types.isValue(value.getClass()) && seen.add(value)) {
                Arrays.stream(ValueKind.of(value.getClass()).partsOf(value))
                        .filter(Objects::nonNull)
                        .forEach(open::add);
            }
        }
        seen.removeIf(value -> ValueKind.of(value.getClass()) != ValueKind.OPAQUE);
        return seen;
    }
}
