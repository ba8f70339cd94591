package dev.phalanx.input.internal.binding;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The player's bindings, in place of the game's. They belong to no entity, so no restore or load touches them. */
public final class BindingOverrides {
    /** By {@link Action#key}: each override, and each unknown action of a loaded file. */
    private final Map<String, Entry> entries = new TreeMap<>();

    /** The folded contents of the lines that have been loaded or saved. Any other is the player's alone. */
    public final Set<String> linesInFile = new HashSet<>();

    private int version;

    /** The line that a save writes, with its override, or for an unknown action with the file that it is from. */
    private record Entry(
            String line,
            @Nullable Action override,
            @Nullable Path file) {}

    /** Changes with every edit. */
    public int version() {
        return version;
    }

    /** The action as the player has it. */
    public Action apply(Action action) {
        Entry entry = entries.isEmpty() ? null : entries.get(action.key());
        Action override = entry == null ? null : entry.override();
        return override == null || override.kind() != action.kind() ? action : action.boundTo(override.bindings());
    }

    public void put(Action override) {
        put(override, (override.set() + "." + override).strip());
    }

    /** With its line as the player has spelled it. */
    public void put(Action override, String line) {
        entries.put(override.key(), new Entry(line, override, null));
        version++;
    }

    public void remove(Action action) {
        entries.remove(action.key());
        version++;
    }

    /** Sets the lines that a file has for unknown actions, in place of those that it had before. */
    public void replaceUnknown(Path file, Map<String, String> itsLines) {
        entries.values().removeIf(entry -> file.equals(entry.file()));
        itsLines.forEach((key, line) ->
                entries.merge(key, new Entry(line, null, file), (old, read) -> old.override() != null ? old : read));
    }

    /** A copy, in the order of the keys. */
    public Map<String, String> lines() {
        Map<String, String> lines = new TreeMap<>();
        entries.forEach((key, entry) -> lines.put(key, entry.line()));
        return lines;
    }
}
