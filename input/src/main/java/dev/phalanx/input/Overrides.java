package dev.phalanx.input;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The player's bindings, in place of the game's. They belong to no entity, so no restore or load touches them. */
final class Overrides {
    /** By {@link Action#key}. */
    private final Map<String, Action> actions = new TreeMap<>();

    /** By key, the line that a save writes: for each override, and for each unknown action of a loaded file. */
    private final Map<String, String> lines = new TreeMap<>();

    /** By key, the file that the line of an unknown action is from. */
    private final Map<String, Path> foreign = new HashMap<>();

    /** The folded contents of the lines that have been loaded or saved. Any other is the player's alone. */
    final Set<String> filed = new HashSet<>();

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
        put(override, (override.set() + "." + override).strip());
    }

    /** With its line as the player has spelled it. */
    void put(Action override, String line) {
        remove(override);
        actions.put(override.key(), override);
        lines.put(override.key(), line);
    }

    void remove(Action action) {
        String key = action.key();
        actions.remove(key);
        lines.remove(key);
        foreign.remove(key);
        version++;
    }

    /** Sets the lines that a file has for unknown actions, in place of those that it had before. */
    void replaceForeign(Path file, Map<String, String> itsLines) {
        foreign.forEach((key, from) -> {
            if (from.equals(file)) {
                lines.remove(key);
            }
        });
        foreign.values().removeIf(file::equals);
        itsLines.forEach((key, line) -> {
            if (!actions.containsKey(key)) {
                lines.put(key, line);
                foreign.put(key, file);
            }
        });
    }

    /** A copy, in the order of the keys. */
    Map<String, String> lines() {
        return new TreeMap<>(lines);
    }
}
