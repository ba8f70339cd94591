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
import org.jspecify.annotations.Nullable;

/** Visits the rows of a plan. Each class of loop body gets its own copy of the loop, which then inlines that body. */
abstract class RowLoop {
    private static final ClassValue<RowLoop> BY_BODY = new ClassValue<>() {
        @Override
        protected RowLoop computeValue(Class<?> body) {
            return (RowLoop) ClassCopy.of(MethodHandles.lookup(), RowLoopCode.class, List.of(body))
                    .newInstance();
        }
    };

    private final Primer primer = new Primer(this);

    static RowLoop forBody(Object body) {
        return BY_BODY.get(Objects.requireNonNull(body, "the loop body is null").getClass());
    }

    /** The plan must not be empty. In a parallel loop it is the piece's share. */
    final void run(Filter filter, Plan plan, @Nullable Work piece, Consumer<? super Row> body) {
        if (primer.isDone()) {
            visit(filter, plan, plan, piece, body);
        } else {
            primer.run(filter, plan, piece, body);
        }
    }

    /** Visits a part of the plan, which may be the plan itself. */
    final void visit(Filter filter, Plan plan, Plan part, @Nullable Work piece, Consumer<? super Row> body) {
        if (piece == null) {
            visitAll(filter, plan, part, body);
        } else {
            visitInPiece(filter, piece, part, body);
        }
    }

    abstract void visitAll(Filter filter, Plan plan, Plan part, Consumer<? super Row> body);

    abstract boolean runWhile(Filter filter, Plan plan, Predicate<? super Row> body);

    /** Keeps the piece told where it is. */
    abstract void visitInPiece(Filter filter, Work piece, Plan part, Consumer<? super Row> body);
}
