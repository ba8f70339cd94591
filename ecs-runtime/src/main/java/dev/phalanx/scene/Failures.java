package dev.phalanx.scene;

import org.jspecify.annotations.Nullable;

/** Lets a job finish although some of its steps throw, and then throws the first failure. */
final class Failures {
    private static final int MOST_SUPPRESSED = 16;

    private Failures() {}

    static @Nullable Throwable add(@Nullable Throwable first, @Nullable Throwable next) {
        if (first == null) {
            return next;
        }
        if (next != null && !first.equals(next) && first.getSuppressed().length < MOST_SUPPRESSED) {
            first.addSuppressed(next);
        }
        return first;
    }

    /** Runs a step, and returns the first failure so far. */
    static @Nullable Throwable attempt(@Nullable Throwable first, Runnable step) {
        try {
            step.run();
            return first;
        } catch (Throwable e) {
            return add(first, e);
        }
    }

    static void rethrow(@Nullable Throwable failure) {
        if (failure != null) {
            throw unchecked(failure);
        }
    }

    /** Throws an error as it is, and gives anything else back to be thrown. */
    static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException exception ? exception : new IllegalStateException(failure);
    }
}
