package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.type.ClassCopy;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Visits the rows of a plan. Each class of loop body gets its own copy of the loop, which then inlines that body. */
abstract class RowLoop {
    private static final ClassValue<RowLoop> BY_BODY = new ClassValue<>() {
        @Override
        protected RowLoop computeValue(Class<?> body) {
            return (RowLoop) ClassCopy.of(MethodHandles.lookup(), RowLoopCode.class, List.of(body))
                    .newInstance();
        }
    };

    static RowLoop forBody(Object body) {
        return BY_BODY.get(Objects.requireNonNull(body, "the loop body is null").getClass());
    }

    /** The plan must not be empty. */
    abstract void run(Filter filter, Plan plan, Consumer<? super Row> body);

    abstract boolean runWhile(Filter filter, Plan plan, Predicate<? super Row> body);

    /** Visits the share of a piece of a parallel loop, and keeps the piece told where it is. */
    abstract void runPiece(Filter filter, Work piece, Consumer<? super Row> body);
}
