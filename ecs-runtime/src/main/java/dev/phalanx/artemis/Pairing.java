package dev.phalanx.artemis;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;

import com.artemis.EntitySubscription;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Gives each entity a twin in the other world, and deletes the two together.
 *
 * <p>Artemis frees ids at the end of {@code process()}, and may hand them out again at once. So a pair ends before any
 * other code can run after that call, and only then are the Phalanx twins destroyed, which runs the game's hooks.
 */
final class Pairing {
    /** Whoever keeps something per pair. */
    interface Observer {
        /** The entity is paired and attached, for the first time or again. */
        void shown(long entity);

        /** The pair is over, and the id may get a new owner. */
        void ended(int id);
    }

    private final World world;
    private final com.artemis.World artemis;
    private final Watch entities;
    private final EntitySubscription artemisEntities;
    private final DeletionListener deletionListener = new DeletionListener();
    private final List<Observer> observers = new ArrayList<>();
    private final PairTable pairs = new PairTable();
    /** Paired entities that are detached or too new for the watch, which would not report their deaths. */
    private final LongLinkedOpenHashSet hidden = new LongLinkedOpenHashSet();
    /** Entities whose twins were deleted, and that are yet to be destroyed. */
    private final LongLinkedOpenHashSet doomed = new LongLinkedOpenHashSet();
    /** Ids that were deleted, but that Artemis calls active until it frees them. */
    private final BitVector deleted = new BitVector();

    private final BitVector difference = new BitVector();
    private boolean processing;

    Pairing(World world, com.artemis.World artemis) {
        this.world = world;
        this.artemis = artemis;
        entities = world.watch(Aspect.all());
        artemisEntities = artemis.getAspectSubscriptionManager().get(com.artemis.Aspect.all());
        artemisEntities.addSubscriptionListener(deletionListener);
    }

    void observe(Observer observer) {
        observers.add(observer);
    }

    /** Pairs all that exists, even the Artemis entities that no subscription knows of before a {@code process()}. */
    void pairExisting() {
        for (int id = 0; wasIssued(id); id++) {
            entityOf(id);
        }
        followPhalanx();
    }

    /** The twin, which is made now if there is none yet. */
    long entityOf(int id) {
        long entity = pairs.entityOf(id);
        if (entity != Entity.NONE) {
            return world.isAlive(entity) ? entity : Entity.NONE;
        }
        return wasIssued(id) && isActive(id) && !deleted.get(id) ? spawnTwin(id) : Entity.NONE;
    }

    /** The twin's id; the twin is made now if there is none yet. */
    int artemisIdOf(long entity) {
        if (!world.isAlive(entity) || Entity.isLocal(entity) || doomed.contains(entity)) {
            return NO_ID;
        }
        int id = pairs.idOf(entity);
        if (id == NO_ID) {
            id = artemis.create();
            pair(id, entity);
        }
        return id;
    }

    /** The twin's id if values may cross for this entity, or else {@code NO_ID}. */
    int shownId(long entity) {
        return isShown(entity) ? pairs.idOf(entity) : NO_ID;
    }

    /** The twin if values may cross for this id, or else {@code Entity.NONE}. */
    long shownEntity(int id) {
        long entity = pairs.entityOf(id);
        return isShown(entity) ? entity : Entity.NONE;
    }

    /** The lowest paired id from this one up, or -1. */
    int nextId(int from) {
        return pairs.ids.nextSetBit(from);
    }

    /** Creates and deletes Artemis entities to match what has happened in Phalanx. */
    void followPhalanx() {
        destroyDoomed();
        entities.removed().forEach(this::hide);
        entities.added().forEach(this::show);
        entities.clear();
        deleteTwinsOfTheDead();
    }

    /** Runs Artemis, then spawns and destroys Phalanx entities to match. */
    void process() {
        processing = true;
        try {
            artemis.process();
        } finally {
            processing = false;
            forEach(deleted, this::doomTwin);
        }
        deleted.clear();
        BitVector active = artemisEntities.getActiveEntityIds();
        // These were deleted unheard: a listener of the game's threw before this one's turn.
        forEach(without(pairs.ids, active), id -> {
            if (!isActive(id)) {
                doomTwin(id);
            }
        });
        destroyDoomed();
        forEach(without(active, pairs.ids), this::entityOf);
        followPhalanx();
    }

    void close() {
        artemisEntities.removeSubscriptionListener(deletionListener);
        entities.close();
    }

    private boolean isShown(long entity) {
        return world.isAlive(entity) && (hidden.isEmpty() || !hidden.contains(entity));
    }

    private void hide(long entity) {
        if (pairs.idOf(entity) != NO_ID) {
            hidden.add(entity);
        }
    }

    private void show(long entity) {
        if (artemisIdOf(entity) != NO_ID && hidden.remove(entity)) {
            observers.forEach(observer -> observer.shown(entity));
        }
    }

    private void deleteTwinsOfTheDead() {
        for (LongIterator each = hidden.iterator(); each.hasNext(); ) {
            long entity = each.nextLong();
            if (!world.isAlive(entity)) {
                each.remove();
                int id = pairs.idOf(entity);
                unpair(id);
                artemis.delete(id);
                deleted.set(id);
            }
        }
    }

    private void doomTwin(int id) {
        long entity = pairs.entityOf(id);
        if (entity != Entity.NONE) {
            unpair(id);
            hidden.remove(entity);
            doomed.add(entity);
        }
    }

    private void destroyDoomed() {
        while (!doomed.isEmpty()) {
            long entity = doomed.firstLong();
            try {
                world.destroy(entity);
            } finally {
                doomed.remove(entity);
            }
        }
    }

    private long spawnTwin(int id) {
        long entity = world.spawn();
        pair(id, entity);
        return entity;
    }

    private void pair(int id, long entity) {
        pairs.add(id, entity);
        hidden.add(entity);
        deleted.clear(id);
    }

    private void unpair(int id) {
        pairs.remove(id);
        observers.forEach(observer -> observer.ended(id));
    }

    private boolean isActive(int id) {
        return artemis.getEntityManager().isActive(id);
    }

    private boolean wasIssued(int id) {
        try {
            return id >= 0 && artemis.getEntity(id) != null;
        } catch (ArrayIndexOutOfBoundsException beyondCapacity) {
            // Artemis tells neither its highest id nor its capacity.
            return false;
        }
    }

    private BitVector without(BitVector ids, BitVector others) {
        difference.clear();
        difference.or(ids);
        difference.andNot(others);
        return difference;
    }

    private static void forEach(BitVector ids, IntConsumer action) {
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            action.accept(id);
        }
    }

    private final class DeletionListener implements EntitySubscription.SubscriptionListener {
        @Override
        public void inserted(IntBag ids) {}

        @Override
        public void removed(IntBag ids) {
            for (int i = 0; i < ids.size(); i++) {
                deleted.set(ids.get(i));
                // In the bridge's own process() the pair lasts to the end, for the game's listeners to look up.
                if (!processing) {
                    doomTwin(ids.get(i));
                }
            }
        }
    }
}
