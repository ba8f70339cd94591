package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.Guard;
import dev.phalanx.ecs.internal.value.Rules;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A world's singletons, by type. */
final class Resources {
    private final Editor editor;
    final Map<Class<?>, Object> values = new ConcurrentHashMap<>();

    Resources(Editor editor, Time time, WorldRandom random) {
        this.editor = editor;
        values.put(Time.class, time);
        values.put(WorldRandom.class, random);
    }

    <T> T get(Class<T> type) {
        T value = find(type);
        if (value == null) {
            throw new IllegalStateException("the world has no resource " + type.getSimpleName()
                    + "; give it one with setResource(" + type.getSimpleName() + ".class, value)");
        }
        return value;
    }

    <T> @Nullable T find(Class<T> type) {
        if (editor.guard.isParallel()) {
            editor.works.current().requireResourceRead(type);
        }
        return type.cast(values.get(Objects.requireNonNull(type, "the resource type is null")));
    }

    void set(Class<?> type, Object value) {
        requireWritable(type);
        Object given = type.cast(Objects.requireNonNull(value, "a resource cannot be null; use removeResource"));
        requireLasting(type, given);
        if (editor.placeholders.isAnyIn(given)) {
            throw new IllegalArgumentException(
                    "the resource " + type.getSimpleName() + " cannot hold the placeholder of a queued spawn,"
                            + " which is no id yet; send it in an event, and set the resource where that is read");
        }
        values.put(type, given);
    }

    boolean remove(Class<?> type) {
        requireWritable(type);
        requireLasting(type, values.get(type));
        return values.remove(type) != null;
    }

    private void requireLasting(Class<?> type, @Nullable Object value) {
        Rules rules = editor.store.values.rules;
        if (editor.guard.isProvisional()
                && value != null
                && rules.isChecksummed(type)
                && rules.isChecksummed(value.getClass())) {
            throw Guard.wouldBeUndone("the resource " + type.getSimpleName() + " cannot be set or removed");
        }
    }

    private void requireWritable(Class<?> type) {
        if (Objects.requireNonNull(type, "the resource type is null") == Time.class || type == WorldRandom.class) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " is built in, and cannot be replaced or removed");
        }
        editor.guard.requireNotRestoring("setResource or removeResource");
        if (editor.guard.isParallel()) {
            editor.works.current().requireResourceWrite(type);
        }
    }
}
