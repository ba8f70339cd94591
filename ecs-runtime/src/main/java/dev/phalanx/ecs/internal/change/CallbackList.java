package dev.phalanx.ecs.internal.change;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Callbacks in the order that they were added. A callback may add or remove others while they are being run. */
public final class CallbackList<T> {
    private List<T> present = List.of();

    /** Returns what takes it out again. */
    public Runnable add(T callback) {
        present = Stream.concat(present.stream(), Stream.of(callback)).toList();
        return () -> {
            List<T> rest = new ArrayList<>(present);
            rest.remove(callback);
            present = rest;
        };
    }

    /** A list that later changes leave as it is. */
    public List<T> present() {
        return present;
    }
}
