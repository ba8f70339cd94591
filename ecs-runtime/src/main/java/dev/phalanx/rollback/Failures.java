package dev.phalanx.rollback;

import org.jspecify.annotations.Nullable;

/** Lets a replay finish although a system or hook throws, and then throws the first exception. */
final class Failures {
    private @Nullable RuntimeException first;

    void attempt(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            first = first == null ? e : first;
        }
    }

    void throwFirst() {
        if (first != null) {
            throw first;
        }
    }
}
