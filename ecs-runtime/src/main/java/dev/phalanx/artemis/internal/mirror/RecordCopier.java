package dev.phalanx.artemis.internal.mirror;

import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.TypeRules;
import dev.phalanx.ecs.World;
import java.util.function.UnaryOperator;

/**
 * Copies records just as deeply as a world does, by passing them through one. A converter may put Artemis's own mutable
 * vector into its record; kept as it is, that record would change along with Artemis and so never look out of date.
 */
final class RecordCopier {
    private final World scratch = new World();
    private final TypeRules rules = scratch.extensions().data().typeRules();

    <T> UnaryOperator<T> of(Class<T> type) {
        if (!type.isRecord()) {
            return UnaryOperator.identity();
        }
        Mapper<T> mapper = scratch.mapper(type);
        long holder = scratch.spawn();
        return value -> {
            if (rules.isImmutable(value)) {
                return value;
            }
            mapper.set(holder, value);
            return mapper.get(holder);
        };
    }
}
