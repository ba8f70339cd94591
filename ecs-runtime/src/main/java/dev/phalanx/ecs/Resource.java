package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.ResourceStore;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A system's access to one of its world's resources. It always gives the present value, so it may be asked for before
 * the resource is set.
 *
 * @param <T> the resource's type
 */
public final class Resource<T> {
    private final ResourceStore resources;
    private final Class<T> type;
    private final boolean writable;

    Resource(ResourceStore resources, Class<T> type, boolean writable) {
        this.resources = resources;
        this.type = Objects.requireNonNull(type, "the resource type is null");
        this.writable = writable;
    }

    /** The value; throws if there is none. */
    public T get() {
        return resources.get(type);
    }

    /** The value, or null. */
    public @Nullable T find() {
        return resources.find(type);
    }

    /** Sets or replaces the value. It needs {@link SystemContext#writeResource}. */
    public void set(T value) {
        if (!writable) {
            throw new IllegalStateException("the resource " + type.getSimpleName()
                    + " was declared for reading; ask for it with context.writeResource(" + type.getSimpleName()
                    + ".class)");
        }
        resources.set(type, value);
    }
}
