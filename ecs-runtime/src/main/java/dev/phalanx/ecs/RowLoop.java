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
final class RowLoop {
    private static final ClassValue<RowLoop> BY_BODY = new ClassValue<>() {
        @Override
        protected RowLoop computeValue(Class<?> body) {
            return new RowLoop((RowVisitor) ClassCopy.of(MethodHandles.lookup(), RowLoopCode.class, List.of(body))
                    .newInstance());
        }
    };

    private final RowVisitor copy;
    private final Primer primer = new Primer(this);

    private RowLoop(RowVisitor copy) {
        this.copy = copy;
    }

    static RowLoop forBody(Object body) {
        return BY_BODY.get(Objects.requireNonNull(body, "the loop body is null").getClass());
    }

    /** The plan must not be empty. In a parallel loop it is the piece's share. */
    void run(Filter filter, Plan plan, @Nullable Work piece, Consumer<? super Row> body) {
        if (primer.isDone()) {
            visit(filter, plan, plan, piece, body);
        } else {
            primer.run(filter, plan, piece, body);
        }
    }

    boolean runWhile(Filter filter, Plan plan, Predicate<? super Row> body) {
        visitWhile(RowVisitor.FIRST_IDLE, filter, plan, body);
        visitWhile(RowVisitor.SECOND_IDLE, filter, plan, body);
        return visitWhile(copy, filter, plan, body);
    }

    /** Visits a part of the plan, which may be the plan itself. */
    void visit(Filter filter, Plan plan, Plan part, @Nullable Work piece, Consumer<? super Row> body) {
        visitWith(RowVisitor.FIRST_IDLE, filter, plan, part, piece, body);
        visitWith(RowVisitor.SECOND_IDLE, filter, plan, part, piece, body);
        visitWith(copy, filter, plan, part, piece, body);
    }

    private static void visitWith(
            RowVisitor visitor, Filter filter, Plan plan, Plan part, @Nullable Work piece, Consumer<? super Row> body) {
        if (piece == null) {
            visitor.visitAll(filter, plan, part, body);
        } else {
            visitor.visitInPiece(filter, piece, part, body);
        }
    }

    private static boolean visitWhile(RowVisitor visitor, Filter filter, Plan plan, Predicate<? super Row> body) {
        return visitor.visitWhile(filter, plan, body);
    }
}
