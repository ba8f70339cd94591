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
final class RowLoopCode extends RowVisitor {
    /** A cast to this constant tells the JIT the body's class, whether or not it has profiled the loop. */
    private static final Class<?> BODY = ClassCopy.constant(MethodHandles.lookup(), 0, Class.class, Object.class);

    @Override
    void visitAll(Filter filter, Plan plan, Plan part, Consumer<? super Row> anyBody) {
        if (part.hasMasks()) {
            visitMixed(filter, plan, part, anyBody);
            return;
        }
        @SuppressWarnings("unchecked")
        Consumer<? super Row> body = (Consumer<? super Row>) BODY.cast(anyBody);
        Cursor row = new Cursor(plan, filter, part.table(0));
        for (int segment = 0; segment < part.segments(); segment++) {
            Table table = part.table(segment);
            // As an iterator, the loop has fewer nodes than with a counter, and longer bodies are vectorised.
            row.walk(table, part.from(segment), part.to(segment));
            while (row.hasNext()) {
                row.next();
                if (!table.disturbed || filter.stillMatches(table, row.index)) {
                    body.accept(row);
                }
            }
        }
    }

    @Override
    boolean visitWhile(Filter filter, Plan plan, Predicate<? super Row> anyBody) {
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
    void visitInPiece(Filter filter, Work piece, Plan part, Consumer<? super Row> anyBody) {
        @SuppressWarnings("unchecked")
        Consumer<? super Row> body = (Consumer<? super Row>) BODY.cast(anyBody);
        Cursor row = new Cursor(piece.share, filter, part.table(0));
        for (int segment = 0; segment < part.segments(); segment++) {
            row.table = part.table(segment);
            piece.table = row.table;
            long mask = part.mask(segment);
            for (int index = part.from(segment), to = part.to(segment); index < to; index++) {
                if (mask == Plan.RANGE || (mask >>> index & 1) != 0) {
                    piece.row = index;
                    row.index = index;
                    body.accept(row);
                }
            }
        }
    }

    // Testing watched here, with this copy's own profile, takes the handles' marking out of a loop that never needs it.
    @SuppressWarnings("DuplicateBranches")
    private static void visitMixed(Filter filter, Plan plan, Plan part, Consumer<? super Row> anyBody) {
        @SuppressWarnings("unchecked")
        Consumer<? super Row> body = (Consumer<? super Row>) BODY.cast(anyBody);
        // Two rows: where one kind of segment is rare its call is not inlined, and its row stays on the heap.
        Cursor row = new Cursor(plan, filter, part.table(0));
        Cursor picked = new Cursor(plan, filter, part.table(0));
        for (int segment = 0; segment < part.segments(); segment++) {
            Table table = part.table(segment);
            int from = part.from(segment);
            long mask = part.mask(segment);
            if (mask == Plan.RANGE) {
                row.walk(table, from, part.to(segment));
                while (row.hasNext()) {
                    row.next();
                    if (!table.disturbed || filter.stillMatches(table, row.index)) {
                        body.accept(row);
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
                        body.accept(picked);
                    } else {
                        body.accept(picked);
                    }
                }
            }
        }
    }
}
