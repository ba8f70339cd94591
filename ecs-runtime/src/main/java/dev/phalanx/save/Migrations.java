package dev.phalanx.save;

import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type's version, and the ways from its older ones. */
record Migrations(int version, Map<Integer, Step> steps) {
    /** Reads one old version into {@code form} and turns that into a later one. */
    record Step(Class<?> form, Function<Object, @Nullable Object> upgrade) {}

    /** The class that a stored version is read into first. */
    Class<?> formOf(int stored, Class<?> present) {
        if (stored > version) {
            throw new SaveException(
                    SaveException.Reason.NEWER,
                    "it is from a newer game: its version is " + stored + ", and this game's is " + version);
        }
        Step step = steps.get(stored);
        if (step == null && stored < version) {
            throw new SaveException(
                    SaveException.Reason.INCOMPATIBLE,
                    "its version is " + stored + ", and this game has no migration from that to version " + version);
        }
        return step == null ? present : step.form();
    }

    /**
     * Brings a value of a stored version's form up to the present. Each result goes on to the next migration that takes
     * its class.
     */
    Object upgrade(int stored, Object old, Class<?> present) {
        Object value = old;
        for (Map.Entry<Integer, Step> entry : steps.entrySet()) {
            if (entry.getKey() >= stored && entry.getValue().form().isInstance(value)) {
                value = entry.getValue().upgrade().apply(value);
            }
        }
        if (value == null || !present.isInstance(value)) {
            throw new SaveException(
                    SaveException.Reason.INCOMPATIBLE,
                    "the migrations from version " + stored + " end with "
                            + (value == null ? "null" : "a " + value.getClass().getSimpleName()) + ", not with a "
                            + present.getSimpleName());
        }
        return value;
    }
}
