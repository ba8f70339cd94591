package dev.phalanx.ecs.internal.snapshot;

import java.lang.invoke.MethodType;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a world has been told about types. It never changes, and any thread may ask. */
public interface Rules {
    boolean isTransient(Class<?> type);

    /** False for a transient type too. */
    boolean isChecksummed(Class<?> type);

    @Nullable
    Coder coderOf(Class<?> type);

    @Nullable
    UnaryOperator<Object> copierOf(Class<?> type);

    boolean hasCopiers();

    /** A codec, without its types' names. */
    record Coder(Class<?> storedType, UnaryOperator<Object> encode, UnaryOperator<Object> decode) {}

    /** Whether all values of a class are immutable and hold no other value. */
    static boolean isAtom(Class<?> type) {
        return type == String.class
                || Enum.class.isAssignableFrom(type)
                || MethodType.methodType(type).unwrap().returnType().isPrimitive();
    }
}
