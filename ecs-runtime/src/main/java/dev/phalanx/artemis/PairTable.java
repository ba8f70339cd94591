package dev.phalanx.artemis;

import com.artemis.utils.BitVector;
import dev.phalanx.ecs.Entity;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Artemis ids and Phalanx entities, one to one. */
final class PairTable {
    /** The ids that are in a pair. */
    final BitVector ids = new BitVector();

    private final LongArrayList entityById = new LongArrayList();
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

    void add(int id, long entity) {
        while (entityById.size() <= id) {
            entityById.add(Entity.NONE);
        }
        entityById.set(id, entity);
        idByEntity.put(entity, id);
        ids.set(id);
    }

    void remove(int id) {
        idByEntity.remove(entityById.set(id, Entity.NONE));
        ids.clear(id);
    }
}
