package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.BitColumn;
import dev.phalanx.ecs.internal.store.Realm;

/** The tables of one realm that a filter admits, by rank. It catches up with new tables when it is asked. */
final class TableCache {
    final Realm realm;
    private final BitColumn admitted = new BitColumn();
    private volatile int seen;
    private volatile int reorderings;

    TableCache(Realm realm) {
        this.realm = realm;
    }

    BitColumn admittedBy(Filter filter) {
        if (reorderings != realm.reorderings || seen < realm.rankedCount()) {
            catchUp(filter);
        }
        return admitted;
    }

    // Systems that run together may share a filter. No table is made while they run.
    private synchronized void catchUp(Filter filter) {
        if (reorderings != realm.reorderings) {
            admitted.clearAll();
            seen = 0;
            reorderings = realm.reorderings;
        }
        for (int rank = seen; rank < realm.rankedCount(); rank++) {
            admitted.set(rank, filter.admits(realm.ranked(rank)));
        }
        seen = realm.rankedCount();
    }
}
