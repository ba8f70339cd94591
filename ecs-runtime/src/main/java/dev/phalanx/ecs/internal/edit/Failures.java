package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.type.CodecCompiler;
import org.jspecify.annotations.Nullable;

/** Lets a job finish although some of its steps throw, and then throws the first failure. */
public final class Failures {
    private static final int MOST_SUPPRESSED = 16;

    private Failures() {}

    public static Throwable add(@Nullable Throwable first, Throwable next) {
        if (first == null) {
            return next;
        }
        if (!first.equals(next) && first.getSuppressed().length < MOST_SUPPRESSED) {
            first.addSuppressed(next);
        }
        return first;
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
            throw CodecCompiler.unchecked(failure);
        }
    }
}
