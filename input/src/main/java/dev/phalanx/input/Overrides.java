package dev.phalanx.input;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The player's bindings, in place of the game's. They belong to no entity, so no restore or load touches them. */
final class Overrides {
    /** By {@link Action#key}. */
    private final Map<String, Action> actions = new TreeMap<>();

    /** By key, the lines of a loaded file that named no known action. Saving keeps them. */
    private final Map<String, String> foreignLines = new TreeMap<>();

    private int version;

    /** Changes with every edit. */
    int version() {
        return version;
    }

    /** The action as the player has it. */
    Action apply(Action action) {
        Action override = actions.isEmpty() ? null : actions.get(action.key());
        return override == null || override.kind() != action.kind() ? action : action.boundTo(override.bindings());
    }

    void put(Action override) {
        actions.put(override.key(), override);
        foreignLines.remove(override.key());
        version++;
    }

    void remove(Action action) {
        actions.remove(action.key());
        foreignLines.remove(action.key());
        version++;
    }

    void putForeign(String key, String line) {
        if (!actions.containsKey(key)) {
            foreignLines.put(key, line);
        }
    }

    List<String> lines() {
        Map<String, String> lines = new TreeMap<>(foreignLines);
        actions.forEach((key, action) -> lines.put(key, (action.set() + "." + action).strip()));
        return List.copyOf(lines.values());
    }
}
