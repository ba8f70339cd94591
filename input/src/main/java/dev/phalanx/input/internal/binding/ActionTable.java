package dev.phalanx.input.internal.binding;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names and kinds of some actions, without their bindings. They are sorted by name, so that peers agree. */
public final class ActionTable {
    public static final int MOST_ACTIONS = 1024;

    public final List<String> names;
    public final int bytes;

    private final Object2IntOpenHashMap<String> indexes;
    private final ActionType[] kinds;
    private final int hash;

    public ActionTable(Map<String, ActionType> actions) {
        Map<String, ActionType> sorted = new TreeMap<>(actions);
        names = List.copyOf(sorted.keySet());
        kinds = sorted.values().toArray(ActionType[]::new);
        bytes = Arrays.stream(kinds).mapToInt(kind -> kind.bytes).sum();
        hash = 31 * names.hashCode() + bytes;
        indexes = new Object2IntOpenHashMap<>(names.size(), 0.25f);
        indexes.defaultReturnValue(-1);
        for (String name : names) {
            indexes.put(name, indexes.size());
        }
    }

    public static ActionTable of(List<Action> actions) {
        return new ActionTable(actions.stream().collect(Collectors.toMap(Action::name, Action::kind)));
    }

    public int size() {
        return kinds.length;
    }

    public ActionType kind(int index) {
        return kinds[index];
    }

    /** The index of the action, or -1 if there is none of this name and kind. */
    public int find(String name, ActionType kind) {
        int index = indexes.getInt(name);
        return index >= 0 && kinds[index] == kind ? index : -1;
    }

    public int require(String name, ActionType kind) {
        int index = find(name, kind);
        if (index >= 0) {
            return index;
        }
        if (!indexes.containsKey(name)) {
            throw new IllegalArgumentException("there is no action \"" + name + "\"; there are " + names);
        }
        ActionType actual = kinds[indexes.getInt(name)];
        throw new IllegalArgumentException(
                "the action \"" + name + "\" is " + actual.noun + "; read it with " + actual.readers);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof ActionTable table
                        && names.equals(table.names)
                        && Arrays.equals(kinds, table.kinds));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
