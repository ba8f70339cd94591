package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The calls into a copy of the loop. This class itself visits nothing: its two instances go through each call site
 * before the real copy, so that the site has no favourite and the JIT compiles the loop on its own. Inlined into the
 * scheduler, a loop meets the limit on depth before it reaches the columns, and runs ten times slower.
 */
class RowVisitor {
    static final RowVisitor FIRST_IDLE = new RowVisitor();
    static final RowVisitor SECOND_IDLE = new Second();

    /** Visits a part of the plan, which may be the plan itself. */
    void visitAll(Filter filter, Plan plan, Plan part, Consumer<? super Row> body) {}

    /** Keeps the piece told where it is. */
    void visitInPiece(Filter filter, Work piece, Plan part, Consumer<? super Row> body) {}

    boolean visitWhile(Filter filter, Plan plan, Predicate<? super Row> body) {
        return true;
    }

    private static final class Second extends RowVisitor {}
}
