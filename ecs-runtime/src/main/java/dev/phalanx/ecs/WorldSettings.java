package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Works;
import dev.phalanx.ecs.internal.loop.LoopRunner;
import dev.phalanx.ecs.internal.schedule.Clock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a {@link World.Builder} has been told, and the parts of a world that follow from it. */
final class WorldSettings {
    final Set<Class<?>> transients = new HashSet<>();
    final Set<Class<?>> outsideChecksums = new HashSet<>();
    final Map<Class<?>, Codec<?, ?>> codecs = new HashMap<>();
    final Map<Class<?>, UnaryOperator<Object>> copiers = new HashMap<>();
    float fixedStep = 1 / 60f;
    float maxDelta = 0.3f;
    float speed = 1;
    long seed;
    int threads = 1;

    @Nullable
    LoopCompilation compilation;

    Clock newClock() {
        Clock clock = new Clock(fixedStep, maxDelta);
        clock.speed = speed;
        return clock;
    }

    TypeRules newTypeRules() {
        return new TypeRules(transients, outsideChecksums, codecs, copiers);
    }

    LoopRunner newLoopRunner(Works works) {
        LoopCompilation when = compilation != null ? compilation : LoopCompilation.byDefault();
        return new LoopRunner(
                CompilerView.INSTANCE, works, when != LoopCompilation.NEVER, when == LoopCompilation.ALWAYS);
    }
}
