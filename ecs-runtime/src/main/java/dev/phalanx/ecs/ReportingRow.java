package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.store.Table;

/** Stands in for a loop's row, and reports each use. */
final class ReportingRow extends Row {
    private final Row real;
    private final Runnable onUse;

    ReportingRow(Row real, Runnable onUse) {
        super(real.plan, real.filter, real.table, real.world, real.plan.epoch);
        this.real = real;
        this.onUse = onUse;
    }

    /** Every access asks this first, so the index is up to date for it. */
    @Override
    Table liveTable() {
        onUse.run();
        index = real.index;
        return real.liveTable();
    }
}
