package dev.phalanx.scene;

import dev.phalanx.ecs.Shared;
import dev.phalanx.ecs.Transient;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The key of a value that objects can carry. Keys compare by identity, so keep each in a constant. The value is in
 * snapshots and saves, unless the key or the value's class is transient, or the object is local.
 *
 * @param <T> the type of the value
 */
@Transient
@Shared
public final class Attribute<T> {
    private final String name;
    private final Origin origin;

    private enum Origin {
        SAVED,
        TRANSIENT,
        /** Stands for the key of a loaded value, of which only the name is known. */
        LOADED
    }

    private Attribute(String name, Origin origin) {
        this.name = Objects.requireNonNull(name, "the attribute's name is null");
        this.origin = origin;
    }

    /** A new key. Saves know it by its name, which must therefore stay the same and be no other key's on one object. */
    public static <T> Attribute<T> of(String name) {
        return new Attribute<>(name, Origin.SAVED);
    }

    /** A new key for a value that is in no snapshot or save, and that a load takes away as it does behaviours. */
    public static <T> Attribute<T> ofTransient(String name) {
        return new Attribute<>(name, Origin.TRANSIENT);
    }

    /** The name that it was made with. */
    public String name() {
        return name;
    }

    /** True for this key alone, and for the key that {@link GameObject#attributes} gives a loaded value of its name. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Attribute<?> key
                        && name.equals(key.name)
                        && !isTransient()
                        && !key.isTransient()
                        && (origin == Origin.LOADED || key.origin == Origin.LOADED));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    static Attribute<?> loaded(String name) {
        return new Attribute<>(name, Origin.LOADED);
    }

    boolean isTransient() {
        return origin == Origin.TRANSIENT;
    }

    T require(T value) {
        if (value == null) {
            throw new NullPointerException("the value of attribute " + name + " is null; use removeAttribute");
        }
        return value;
    }
}
