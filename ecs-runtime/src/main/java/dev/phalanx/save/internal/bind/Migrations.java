package dev.phalanx.save.internal.bind;

import dev.phalanx.save.SaveException;
import dev.phalanx.save.internal.file.SaveFailure;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type's version, and the ways from its older ones. */
public record Migrations(int version, Map<Integer, Step> steps) {
    /** Reads one old version into {@code form} and turns that into a later one. */
    public record Step(Class<?> form, Function<Object, @Nullable Object> upgrade) {}

    /** The class that a stored version is read into first. */
    Class<?> formOf(int stored, Class<?> present) {
        if (stored > version) {
            throw new SaveFailure(
                    SaveException.Reason.NEWER,
                    "it is from a newer game: its version is " + stored + ", and this game's is " + version,
                    null);
        }
        Step step = steps.get(stored);
        if (step == null && stored < version) {
            throw SaveFailure.incompatible(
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
            throw SaveFailure.incompatible("the migrations from version " + stored + " end with "
                    + (value == null ? "null" : "a " + value.getClass().getSimpleName()) + ", not with a "
                    + present.getSimpleName());
        }
        return value;
    }
}
