package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.Filter;
import dev.phalanx.ecs.internal.query.Plan;
import dev.phalanx.ecs.internal.store.Epoch;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The pattern that {@link RowLoop} copies. The row is made in the method that holds the loops, so that it lives in
 * registers. If the body makes no structural edit, the test of {@code disturbed} and the handles' checks are all
 * hoisted, and what is left is a plain array loop.
 */
final class RowLoopCode extends RowLoop {
    @Override
    void run(Store store, Filter filter, Plan plan, Consumer<? super Row> body) {
        Row row = new Row(store, filter);
        for (int segment = 0; segment < plan.segments(); segment++) {
            Table table = plan.table(segment);
            int from = plan.from(segment);
            long mask = plan.mask(segment);
            row.table = table.id;
            if (mask == Plan.RANGE) {
                for (int index = from, to = plan.to(segment); index < to; index++) {
                    if (!table.disturbed || filter.stillMatches(table, index)) {
                        row.index = index;
                        body.accept(row);
                    }
                }
            } else {
                for (; mask != 0; mask &= mask - 1) {
                    int index = from + Long.numberOfTrailingZeros(mask);
                    if (!table.disturbed || filter.stillMatches(table, index)) {
                        row.index = index;
                        body.accept(row);
                    }
                }
            }
        }
        row.epoch = Epoch.EXPIRED;
    }

    @Override
    boolean runWhile(Store store, Filter filter, Plan plan, Predicate<? super Row> body) {
        Row row = new Row(store, filter);
        boolean going = true;
        for (int segment = 0; going && segment < plan.segments(); segment++) {
            Table table = plan.table(segment);
            row.table = table.id;
            for (int index = plan.from(segment), to = plan.to(segment); going && index < to; index++) {
                if (plan.includes(segment, index) && (!table.disturbed || filter.stillMatches(table, index))) {
                    row.index = index;
                    going = body.test(row);
                }
            }
        }
        row.epoch = Epoch.EXPIRED;
        return going;
    }
}
