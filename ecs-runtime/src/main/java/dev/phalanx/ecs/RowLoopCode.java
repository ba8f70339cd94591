package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ClassCopy;
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The pattern that {@link RowLoop} copies. The row is made in the method that holds the loops, so that it lives in
 * registers. If the body makes no structural edit, the test of {@code disturbed} and the handles' checks are all
 * hoisted, and what is left is a plain array loop.
 */
final class RowLoopCode extends RowLoop {
    /** A cast to this constant tells the JIT the body's class, whether or not it has profiled the loop. */
    private static final Class<?> BODY = ClassCopy.constant(MethodHandles.lookup(), 0, Class.class, Object.class);

    private static final boolean ACTION = RowAction.class.isAssignableFrom(BODY);

    @Override
    void run(Filter filter, Plan plan, Consumer<? super Row> anyBody) {
        if (plan.hasMasks()) {
            runMixed(filter, plan, anyBody);
            return;
        }
        @SuppressWarnings("unchecked")
        Consumer<? super Row> body = (Consumer<? super Row>) BODY.cast(anyBody);
        Cursor row = new Cursor(plan, filter, plan.table(0));
        for (int segment = 0; segment < plan.segments(); segment++) {
            Table table = plan.table(segment);
            // As an iterator, the loop has fewer nodes than with a counter, and longer bodies are vectorised.
            row.walk(table, plan.from(segment), plan.to(segment));
            while (row.hasNext()) {
                row.next();
                if (!table.disturbed || filter.stillMatches(table, row.index)) {
                    visit(body, row);
                }
            }
        }
    }

    @Override
    boolean runWhile(Filter filter, Plan plan, Predicate<? super Row> anyBody) {
        @SuppressWarnings("unchecked")
        Predicate<? super Row> body = (Predicate<? super Row>) BODY.cast(anyBody);
        Cursor row = new Cursor(plan, filter, plan.table(0));
        boolean going = true;
        for (int segment = 0; going && segment < plan.segments(); segment++) {
            Table table = plan.table(segment);
            row.table = table;
            for (int index = plan.from(segment), to = plan.to(segment); going && index < to; index++) {
                if (plan.includes(segment, index) && (!table.disturbed || filter.stillMatches(table, index))) {
                    row.index = index;
                    going = body.test(row);
                }
            }
        }

        return going;
    }

    @Override
    void runPiece(Filter filter, Work piece, Consumer<? super Row> anyBody) {
        @SuppressWarnings("unchecked")
        Consumer<? super Row> body = (Consumer<? super Row>) BODY.cast(anyBody);
        Plan plan = piece.share;
        Cursor row = new Cursor(plan, filter, plan.table(0));
        for (int segment = 0; segment < plan.segments(); segment++) {
            row.table = plan.table(segment);
            piece.table = row.table;
            long mask = plan.mask(segment);
            for (int index = plan.from(segment), to = plan.to(segment); index < to; index++) {
                if (mask == Plan.RANGE || (mask >>> index & 1) != 0) {
                    piece.row = index;
                    row.index = index;
                    visit(body, row);
                }
            }
        }
    }

    private static void visit(Consumer<? super Row> body, Row row) {
        if (ACTION) {
            ((RowAction) body).accept(row);
        } else {
            body.accept(row);
        }
    }

    // Testing watched here, with this copy's own profile, takes the handles' marking out of a loop that never needs it.
    @SuppressWarnings("DuplicateBranches")
    private static void runMixed(Filter filter, Plan plan, Consumer<? super Row> anyBody) {
        @SuppressWarnings("unchecked")
        Consumer<? super Row> body = (Consumer<? super Row>) BODY.cast(anyBody);
        // Two rows: where one kind of segment is rare its call is not inlined, and its row stays on the heap.
        Cursor row = new Cursor(plan, filter, plan.table(0));
        Cursor picked = new Cursor(plan, filter, plan.table(0));
        for (int segment = 0; segment < plan.segments(); segment++) {
            Table table = plan.table(segment);
            int from = plan.from(segment);
            long mask = plan.mask(segment);
            if (mask == Plan.RANGE) {
                row.walk(table, from, plan.to(segment));
                while (row.hasNext()) {
                    row.next();
                    if (!table.disturbed || filter.stillMatches(table, row.index)) {
                        visit(body, row);
                    }
                }
                continue;
            }
            picked.table = table;
            // Counted, so that the JIT unrolls it.
            for (int left = Long.bitCount(mask); left > 0; left--) {
                int index = from + Long.numberOfTrailingZeros(mask);
                mask &= mask - 1;
                if (!table.disturbed || filter.stillMatches(table, index)) {
                    picked.index = index;
                    if (table.watched) {
                        visit(body, picked);
                    } else {
                        visit(body, picked);
                    }
                }
            }
        }
    }
}
