package dev.phalanx.scene;

import dev.phalanx.ecs.Transient;
import java.util.Objects;

/**
 * The key of a value that objects can carry outside snapshots and saves. Keys compare by identity, so keep each in a
 * constant.
 *
 * @param <T> the type of the value
 */
@Transient
public final class Attribute<T> {
    private final String name;

    private Attribute(String name) {
        this.name = name;
    }

    /** A new key. The name is for error messages. */
    public static <T> Attribute<T> of(String name) {
        return new Attribute<>(Objects.requireNonNull(name, "the attribute's name is null"));
    }

    /** The name that it was made with. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }

    T require(T value) {
        if (value == null) {
            throw new NullPointerException("the value of attribute " + name + " is null; use removeAttribute");
        }
        return value;
    }
}
