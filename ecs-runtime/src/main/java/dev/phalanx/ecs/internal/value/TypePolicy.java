package dev.phalanx.ecs.internal.value;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What has been declared to a world about types; by default, nothing. It never changes, and any thread may ask. */
public interface TypePolicy {
    default boolean isTransient(Class<?> type) {
        return false;
    }

    /** False for a transient type too. */
    default boolean isChecksummed(Class<?> type) {
        return true;
    }

    /** The same for an object that is held under a type. */
    default boolean isChecksummed(Class<?> type, Object value) {
        return isChecksummed(type) && isChecksummed(value.getClass());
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
