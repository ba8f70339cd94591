package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Work;
import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Table;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a body's first passes, with a row of a second class now and then. The rows and their order are the usual ones.
 *
 * <p>A lambda casts its argument, and HotSpot profiles the cast. Had it seen only {@link Cursor}, the body compiled on
 * its own would know its row, which {@link Decoy} must prevent. An interface without the cast is no way out: while the
 * compiler is busy, a lambda with nothing to profile skips profiling, and is then never inlined.
 *
 * <p>Threads share the counters without a lock. A lost update only moves the next odd row.
 */
final class Primer {
    /** Fewer than the 5,000 calls for which a method is profiled. */
    private static final int STRIDE = 4096;

    /** Code that awaits the compiler takes seconds over this many rows, and compiled code a moment. */
    private static final int ROWS = 1 << 26;

    /** So that a small query's priming ends too. */
    private static final int LEAST_ROWS_A_PASS = 1 << 14;

    private final RowLoop loop;
    private int rowsLeft = ROWS;
    private int untilOdd = STRIDE;

    Primer(RowLoop loop) {
        this.loop = loop;
    }

    boolean isDone() {
        return rowsLeft <= 0;
    }

    void run(Filter filter, Plan plan, @Nullable Work piece, Consumer<? super Row> body) {
        int rows = plan.rowCount();
        rowsLeft = Math.max(0, rowsLeft - Math.max(rows, LEAST_ROWS_A_PASS));
        int ahead = untilOdd;
        untilOdd = Math.floorMod(ahead - rows, STRIDE + 1);
        if (rows <= ahead) {
            loop.visit(filter, plan, plan, piece, body);
            return;
        }

        OddRow odd = new OddRow(plan, filter);
        Plan part = plan.emptyPart();
        for (int segment = 0; segment < plan.segments(); segment++) {
            Table table = plan.table(segment);
            int from = plan.from(segment);
            long mask = plan.mask(segment);
            if (mask == Plan.RANGE) {
                for (; plan.to(segment) - from > ahead; from += ahead + 1, ahead = STRIDE) {
                    part.addRange(table, from, from + ahead);
                    visitPartThenRow(filter, part, odd.at(table, from + ahead), piece, body);
                }
                part.addRange(table, from, plan.to(segment));
                ahead -= plan.to(segment) - from;
                continue;
            }
            if (Long.bitCount(mask) > ahead) {
                visitPartThenRow(filter, part, odd.at(table, from + Long.numberOfTrailingZeros(mask)), piece, body);
                mask &= mask - 1;
                ahead = STRIDE;
            }
            part.addWord(table, from >>> 6, mask);
            ahead -= Long.bitCount(mask);
        }
        if (part.segments() > 0) {
            loop.visit(filter, plan, part, piece, body);
        }
    }

    private void visitPartThenRow(Filter filter, Plan part, Row row, @Nullable Work piece, Consumer<? super Row> body) {
        if (part.segments() > 0) {
            loop.visit(filter, row.plan, part, piece, body);
            part.clear();
        }
        if (piece != null) {
            piece.table = row.table;
            piece.row = row.index;
            body.accept(row);
        } else if (row.stillMatches()) {
            body.accept(row);
        }
    }

    static final class OddRow extends Row {
        private OddRow(Plan plan, Filter filter) {
            super(plan, filter, plan.table(0), plan.store.number, plan.epoch);
        }

        private Row at(Table rows, int row) {
            table = rows;
            index = row;
            return this;
        }
    }
}
