package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.context.EditGuard;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A world's singletons, by type. */
public final class ResourceStore {
    private final Editor editor;
    public final Map<Class<?>, Object> values = new ConcurrentHashMap<>();

    private final Set<Class<?>> builtIn;

    public ResourceStore(Editor editor, Map<Class<?>, Object> builtIn) {
        this.editor = editor;
        this.builtIn = builtIn.keySet();
        values.putAll(builtIn);
    }

    public <T> T get(Class<T> type) {
        T value = find(type);
        if (value == null) {
            throw new IllegalStateException("the world has no resource " + type.getSimpleName()
                    + "; give it one with setResource(" + type.getSimpleName() + ".class, value)");
        }
        return value;
    }

    public <T> @Nullable T find(Class<T> type) {
        if (editor.guard.isParallel()) {
            editor.contexts.current().requireResourceRead(type);
        }
        return type.cast(values.get(Objects.requireNonNull(type, "the resource type is null")));
    }

    public void set(Class<?> type, Object value) {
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

    public boolean remove(Class<?> type) {
        requireWritable(type);
        requireLasting(type, values.get(type));
        return values.remove(type) != null;
    }

    private void requireLasting(Class<?> type, @Nullable Object value) {
        if (editor.guard.isProvisional() && value != null && editor.store.values.rules.isChecksummed(type, value)) {
            throw EditGuard.wouldBeUndone("the resource " + type.getSimpleName() + " cannot be set or removed");
        }
    }

    private void requireWritable(Class<?> type) {
        if (builtIn.contains(Objects.requireNonNull(type, "the resource type is null"))) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " is built in, and cannot be replaced or removed");
        }
        editor.guard.requireNotRestoring("setResource or removeResource");
        if (editor.guard.isParallel()) {
            editor.contexts.current().requireResourceWrite(type);
        }
    }
}
