package dev.phalanx.internal;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets a job finish although some of its steps throw, and then throws the first failure. */
public final class Failures {
    private static final int MOST_SUPPRESSED = 16;

    private Failures() {}

    public static @Nullable Throwable add(@Nullable Throwable first, @Nullable Throwable next) {
        if (first == null) {
            return next;
        }
        if (next != null && !first.equals(next) && !isFull(first)) {
            first.addSuppressed(next);
        }
        return first;
    }

    /** Whether further failures would be dropped, so that nobody need describe them. */
    public static boolean isFull(@Nullable Throwable first) {
        return first != null && first.getSuppressed().length >= MOST_SUPPRESSED;
    }

    /** Runs a step, and returns the first failure so far. */
    public static @Nullable Throwable attempt(@Nullable Throwable first, Runnable step) {
        try {
            step.run();
            return first;
        } catch (Throwable e) {
            return add(first, e);
        }
    }

    public static void rethrow(@Nullable Throwable failure) {
        if (failure != null) {
            throw unchecked(failure);
        }
    }

    /** Throws an error as it is, and gives anything else back to be thrown. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new UndeclaredThrowableException(thrown);
    }

    /** The same for what a reflective call has thrown. */
    public static RuntimeException thrownBy(ReflectiveOperationException e) {
        return unchecked(Objects.requireNonNullElse(e.getCause(), e));
    }
}
