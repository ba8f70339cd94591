package dev.phalanx.ecs.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Assertions that cost nothing while they hold, for checks that run millions of times. */
final class Expect {
    private Expect() {}

    static void require(boolean condition, String what, Object subject) {
        if (!condition) {
            throw new AssertionError(what + ": " + subject);
        }
    }

    static void requireEqual(@Nullable Object actual, @Nullable Object expected, String what, Object subject) {
        if (!Objects.equals(actual, expected)) {
            throw new AssertionError(what + " of " + subject + " is " + actual + ", but should be " + expected);
        }
    }
}
