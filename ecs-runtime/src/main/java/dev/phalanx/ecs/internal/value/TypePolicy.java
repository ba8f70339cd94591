package dev.phalanx.ecs.internal.value;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a world has been told about types. It never changes, and any thread may ask. The defaults say that it was told
 * nothing.
 */
public interface TypePolicy {
    default boolean isTransient(Class<?> type) {
        return false;
    }

    /** False for a transient type too. */
    default boolean isChecksummed(Class<?> type) {
        return true;
    }

    /** Whether it has been declared that many holders may have one object of this class. */
    default boolean isShared(Class<?> type) {
        return false;
    }

    default @Nullable Coder coderOf(Class<?> type) {
        return null;
    }

    default @Nullable UnaryOperator<Object> copierOf(Class<?> type) {
        return null;
    }

    /** A codec, without its types' names. */
    record Coder(Class<?> storedType, UnaryOperator<Object> encode, UnaryOperator<Object> decode) {}
}
