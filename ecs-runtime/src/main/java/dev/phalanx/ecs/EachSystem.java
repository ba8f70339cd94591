package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.loop.LoopCall;
import dev.phalanx.internal.ClassNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The system that an {@link Each} builds: an ordinary loop, whose body reads by mappers and calls the function. */
final class EachSystem implements EntitySystem {
    /** Makes the body of one update. */
    @FunctionalInterface
    interface Bodies {
        RowBody of(Mappers mappers, float delta);
    }

    /** A mapper for each parameter of the function. */
    static final class Mappers {
        private final List<Mapper<?>> all = new ArrayList<>();

        @SuppressWarnings("unchecked") // each was made for the type of its parameter
        <T> Mapper<T> get(int parameter) {
            return (Mapper<T>) all.get(parameter);
        }
    }

    private final Each each;
    private final Mappers mappers = new Mappers();
    private final Query query;

    EachSystem(Each each, SystemContext context) {
        this.each = each;
        for (Class<?> type : each.types) {
            mappers.all.add(mappers.all.isEmpty() ? context.write(type) : context.read(type));
        }
        query = context.query(each.aspect);
    }

    @Override
    public void update(float delta) {
        RowBody body = each.bodies.of(mappers, delta);
        if (each.parallel) {
            query.visitInParallel(body, each.functionClass);
        } else {
            query.visit(LoopCall.FOR_EACH, body, each.functionClass);
        }
    }

    @Override
    public String toString() {
        return each.types.stream().map(ClassNames::of).collect(Collectors.joining(", ", "Each.update(", ")"));
    }
}
