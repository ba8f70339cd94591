package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.loop.LoopRunner;
import dev.phalanx.ecs.internal.schedule.ParallelRunner;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a {@link World.Builder} has been told, and the parts of a world that follow from it. */
final class WorldSettings {
    final Set<Class<?>> transients = new HashSet<>();
    final Set<Class<?>> outsideChecksums = new HashSet<>();
    final Set<Class<?>> shared = new HashSet<>();
    final Map<Class<?>, Codec<?, ?>> codecs = new HashMap<>();
    final Map<Class<?>, UnaryOperator<Object>> copiers = new HashMap<>();
    float fixedStep = 1 / 60f;
    float maxDelta = 0.3f;
    float speed = 1;
    long seed;
    int threads = 1;

    @Nullable
    LoopCompilation compilation;

    static Class<?> requireClass(Class<?> type) {
        if (Objects.requireNonNull(type, "the type is null").isPrimitive()) {
            throw new IllegalArgumentException(type + " is primitive, and always stored as it is");
        }
        return type;
    }

    <T> void addCopier(Class<T> type, UnaryOperator<T> copier) {
        Objects.requireNonNull(copier, "the copier is null");
        String name = "the copier of " + requireClass(type).getSimpleName();
        copiers.put(type, value -> TypeRules.checked(name, type, copier.apply(type.cast(value))));
    }

    void setThreads(int count) {
        if (count < 1 || count > ParallelRunner.MOST_THREADS) {
            throw new IllegalArgumentException(
                    "threads is " + count + ", but must be from 1 to " + ParallelRunner.MOST_THREADS);
        }
        threads = count;
    }

    LoopRunner newLoopRunner(ExecutionContexts contexts) {
        LoopCompilation when = compilation != null ? compilation : LoopCompilation.byDefault();
        return new LoopRunner(
                PublicTypesAdapter.INSTANCE, contexts, when != LoopCompilation.NEVER, when == LoopCompilation.ALWAYS);
    }
}
