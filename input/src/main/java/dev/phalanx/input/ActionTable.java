package dev.phalanx.input;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The names and kinds of some actions, without their bindings. They are sorted by name, so that peers agree. */
final class ActionTable {
    final List<String> names;
    final List<ActionKind> kinds;
    final int bytes;

    private final Object2IntOpenHashMap<String> indexes;
    private final ActionKind[] kindByIndex;
    private final int hash;

    ActionTable(Map<String, ActionKind> actions) {
        Map<String, ActionKind> sorted = new TreeMap<>(actions);
        names = List.copyOf(sorted.keySet());
        kinds = List.copyOf(sorted.values());
        kindByIndex = kinds.toArray(ActionKind[]::new);
        bytes = kinds.stream().mapToInt(kind -> kind.bytes).sum();
        hash = 31 * names.hashCode() + bytes;
        indexes = new Object2IntOpenHashMap<>(names.size(), 0.25f);
        indexes.defaultReturnValue(-1);
        for (String name : names) {
            indexes.put(name, indexes.size());
        }
    }

    int size() {
        return kindByIndex.length;
    }

    ActionKind kind(int index) {
        return kindByIndex[index];
    }

    /** The index of the action, or -1 if there is none of this name and kind. */
    int find(String name, ActionKind kind) {
        int index = indexes.getInt(name);
        return index >= 0 && kindByIndex[index] == kind ? index : -1;
    }

    int require(String name, ActionKind kind) {
        int index = find(name, kind);
        if (index >= 0) {
            return index;
        }
        if (!indexes.containsKey(name)) {
            throw new IllegalArgumentException("there is no action \"" + name + "\"; there are " + names);
        }
        ActionKind actual = kindByIndex[indexes.getInt(name)];
        throw new IllegalArgumentException(
                "the action \"" + name + "\" is " + actual.noun + "; read it with " + actual.readers);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof ActionTable table && names.equals(table.names) && kinds.equals(table.kinds));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
