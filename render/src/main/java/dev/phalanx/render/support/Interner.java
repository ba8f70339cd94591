package dev.phalanx.render.support;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Gives one object for each name, numbered from 0, so that a frame can find it in an array. Any thread may use it. Its
 * table is shared by the whole process, and never shrinks.
 */
public final class Interner<N, T> {
    private final Map<N, T> byName = new ConcurrentHashMap<>();
    private final Function<N, T> create;

    public Interner(BiFunction<N, Integer, T> factory) {
        AtomicInteger count = new AtomicInteger();
        create = name -> factory.apply(name, count.getAndIncrement());
    }

    public T intern(N name) {
        return byName.computeIfAbsent(name, create);
    }
}
