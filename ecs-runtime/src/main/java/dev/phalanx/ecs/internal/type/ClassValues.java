package dev.phalanx.ecs.internal.type;

import java.util.function.Function;

/** Makes the caches that are kept by class. */
public final class ClassValues {
    private ClassValues() {}

    public static <T> ClassValue<T> of(Function<Class<?>, T> compute) {
        return new ClassValue<>() {
            @Override
            protected T computeValue(Class<?> type) {
                return compute.apply(type);
            }
        };
    }
}
