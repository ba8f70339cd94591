package dev.phalanx.artemis.internal.mirror;

import com.artemis.utils.BitVector;
import dev.phalanx.artemis.ArtemisBridge;
import dev.phalanx.ecs.Entity;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Artemis ids and Phalanx entities, one to one. */
final class PairTable {
    /** The ids that are in a pair. */
    final BitVector ids = new BitVector();

    private final LongArrayList entityById = new LongArrayList();
    private final LongArrayList timelineById = new LongArrayList();
    private final Long2IntOpenHashMap idByEntity = new Long2IntOpenHashMap();

    PairTable() {
        idByEntity.defaultReturnValue(ArtemisBridge.NO_ID);
    }

    long entityOf(int id) {
        return id >= 0 && id < entityById.size() ? entityById.getLong(id) : Entity.NONE;
    }

    int idOf(long entity) {
        return idByEntity.get(entity);
    }

    /** The world's timeline in which an id's pair was made. */
    long timelineOf(int id) {
        return timelineById.getLong(id);
    }

    void add(int id, long entity, long timeline) {
        while (entityById.size() <= id) {
            entityById.add(Entity.NONE);
            timelineById.add(0);
        }
        entityById.set(id, entity);
        timelineById.set(id, timeline);
        idByEntity.put(entity, id);
        ids.set(id);
    }

    void remove(int id) {
        idByEntity.remove(entityById.set(id, Entity.NONE));
        ids.clear(id);
    }
}
