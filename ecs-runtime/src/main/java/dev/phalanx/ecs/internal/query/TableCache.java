package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.BitColumn;
import dev.phalanx.ecs.internal.store.Realm;

/** The tables of one realm that a filter admits, by rank. It catches up with new tables when it is asked. */
final class TableCache {
    final Realm realm;
    private final BitColumn admitted = new BitColumn();
    private int seen;

    TableCache(Realm realm) {
        this.realm = realm;
    }

    BitColumn admittedBy(Filter filter) {
        for (; seen < realm.rankedCount(); seen++) {
            admitted.set(seen, filter.admits(realm.ranked(seen)));
        }
        return admitted;
    }
}
