package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.concurrent.atomic.AtomicLong;

/** What stands for an entity between a queued spawn and its turn: a negative number that is never issued twice. */
public final class Placeholders {
    private final Store store;
    private final AtomicLong issued = new AtomicLong();
    private long expired;

    /** The entities of the placeholders that have not expired, in the order of issue; 0 until spawned. */
    private final LongArrayList entities = new LongArrayList();

    public Placeholders(Store store) {
        this.store = store;
    }

    public long issue() {
        return -issued.incrementAndGet();
    }

    /** Refuses what is neither a present placeholder nor the id of an entity, living or dead. */
    public long requireKnown(long entity) {
        if (entity < 0 ? entity >= -expired || entity < -issued.get() : !store.wasIssued(entity)) {
            throw store.inspector.notAlive(entity, "");
        }
        return entity;
    }

    public void fill(long placeholder, long entity) {
        int index = indexOf(placeholder);
        while (entities.size() <= index) {
            entities.add(0);
        }
        entities.set(index, entity);
    }

    /** Gives an id back as it is, and 0 for a spawn that failed. */
    public long resolve(long entity) {
        if (entity >= 0) {
            return entity;
        }
        return indexOf(entity) < entities.size() ? entities.getLong(indexOf(entity)) : 0;
    }

    public void expire() {
        expired = issued.get();
        entities.clear();
    }

    public void trim() {
        entities.trim();
    }

    private int indexOf(long placeholder) {
        return (int) (-placeholder - expired - 1);
    }
}
