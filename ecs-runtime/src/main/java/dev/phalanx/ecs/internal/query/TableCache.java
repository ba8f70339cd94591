package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.store.EntityPartition;

/** The tables of one partition that a filter admits, by rank. It catches up with new tables when it is asked. */
final class TableCache {
    final EntityPartition partition;
    private final BitColumn admitted = new BitColumn();
    private volatile int seen;
    private volatile int reorderings;

    TableCache(EntityPartition partition) {
        this.partition = partition;
    }

    BitColumn admittedBy(AspectFilter filter) {
        if (reorderings != partition.reorderings() || seen < partition.rankedCount()) {
            catchUp(filter);
        }
        return admitted;
    }

    // Systems that run together may share a filter. No table is made while they run.
    private synchronized void catchUp(AspectFilter filter) {
        if (reorderings != partition.reorderings()) {
            admitted.clearAll();
            seen = 0;
            reorderings = partition.reorderings();
        }
        for (int rank = seen; rank < partition.rankedCount(); rank++) {
            admitted.set(rank, filter.admits(partition.ranked(rank)));
        }
        seen = partition.rankedCount();
    }
}
