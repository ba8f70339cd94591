package dev.phalanx.internal;

import org.jspecify.annotations.Nullable;

/** Compares references, where an equal object is not enough: a copy, or another native resource. */
public final class Identity {
    private Identity() {}

    @SuppressWarnings("ReferenceEquality")
    public static boolean isSame(@Nullable Object a, @Nullable Object b) {
        return a == b;
    }
}
