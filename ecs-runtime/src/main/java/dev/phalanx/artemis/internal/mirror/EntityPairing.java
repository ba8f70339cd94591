package dev.phalanx.artemis.internal.mirror;

import static dev.phalanx.artemis.ArtemisBridge.NO_ID;

import com.artemis.EntitySubscription;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.Registration;
import dev.phalanx.ecs.Watch;
import dev.phalanx.ecs.World;
import dev.phalanx.ecs.WorldListener;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Gives each entity a twin in the other world, and deletes the two together.
 *
 * <p>Artemis frees ids at the end of {@code process()}, and may hand them out again at once. So a pair ends before any
 * other code can run after that call, and only then are the Phalanx twins destroyed, which runs the game's hooks.
 */
public final class EntityPairing {

    private final World world;
    private final com.artemis.World artemis;
    private final Watch entities;
    private final Registration lifeListener;
    private final EntitySubscription artemisEntities;
    private final DeletionListener deletionListener = new DeletionListener();
    /** In the order declared. Each keeps something for every pair. */
    final List<ComponentMirror<?, ?>> mirrors = new ArrayList<>();

    private final PairTable pairs = new PairTable();
    /** Paired entities that are detached or too new for the watch. */
    private final LongOpenHashSet hidden = new LongOpenHashSet();
    /** Paired entities to look at once, since they may have died. */
    private final LongArrayList maybeDead = new LongArrayList();
    /** Entities whose twins were deleted, and that are yet to be destroyed. */
    private final LongLinkedOpenHashSet toDestroy = new LongLinkedOpenHashSet();
    /** Ids that were deleted, but that Artemis calls active until it frees them. */
    private final BitVector deleted = new BitVector();

    private final BitVector difference = new BitVector();
    private boolean processing;
    private boolean spawningTwin;

    public EntityPairing(World world, com.artemis.World artemis) {
        this.world = world;
        this.artemis = artemis;
        entities = world.watch(Aspect.all());
        lifeListener = world.extensions().addListener(new LifeListener());
        artemisEntities = artemis.getAspectSubscriptionManager().get(com.artemis.Aspect.all());
        artemisEntities.addSubscriptionListener(deletionListener);
    }

    /** Pairs all that exists, even the Artemis entities that no subscription knows of before a {@code process()}. */
    public void pairExisting() {
        for (int id = 0; wasIssued(id); id++) {
            entityOf(id);
        }
        followPhalanx();
    }

    /** The twin, which is made now if there is none yet. */
    public long entityOf(int id) {
        long entity = pairs.entityOf(id);
        if (entity != Entity.NONE) {
            return world.isAlive(entity) ? entity : Entity.NONE;
        }
        if (spawningTwin || !wasIssued(id) || !isActive(id) || deleted.get(id)) {
            return Entity.NONE;
        }
        requireSerial("give an Artemis entity its twin");
        return spawnTwin(id);
    }

    /** The twin's id; the twin is made now if there is none yet. */
    public int artemisIdOf(long entity) {
        if (!world.isAlive(entity) || Entity.isLocal(entity) || toDestroy.contains(entity)) {
            return NO_ID;
        }
        int id = pairs.idOf(entity);
        if (id == NO_ID && !spawningTwin) {
            requireSerial("give an entity its Artemis twin");
            id = artemis.create();
            pair(id, entity);
        }
        return id;
    }

    /** Throws in parallel work, which the world cannot do for edits of Artemis or of the pairs. */
    public void requireSerial(String action) {
        if (world.extensions().inParallelWork()) {
            throw new IllegalStateException("the bridge cannot " + action + " in parallel work;"
                    + " do it in a system that takes context.world(), outside forEachParallel");
        }
    }

    /** The twin's id if values may cross for this entity, or else {@code NO_ID}. */
    int attachedId(long entity) {
        return isShown(entity) ? pairs.idOf(entity) : NO_ID;
    }

    /** The twin if values may cross for this id, or else {@code Entity.NONE}. */
    long attachedEntity(int id) {
        long entity = pairs.entityOf(id);
        return isShown(entity) ? entity : Entity.NONE;
    }

    /** The lowest paired id from this one up, or -1. */
    int nextId(int from) {
        return pairs.ids.nextSetBit(from);
    }

    /** Creates and deletes Artemis entities to match what has happened in Phalanx. */
    public void followPhalanx() {
        destroyQueued();
        entities.removed().forEach(this::hide);
        entities.added().forEach(this::show);
        entities.clear();
        deleteTwinsOfTheDead();
    }

    /** Runs Artemis, then spawns and destroys Phalanx entities to match. */
    public void process() {
        processing = true;
        try {
            artemis.process();
        } finally {
            processing = false;
            forEach(deleted, this::queueTwinDestruction);
        }
        deleted.clear();
        BitVector active = artemisEntities.getActiveEntityIds();
        // These were deleted with no notification: a listener of the game's threw before this one was called.
        forEach(without(pairs.ids, active), id -> {
            if (!isActive(id)) {
                queueTwinDestruction(id);
            }
        });
        destroyQueued();
        forEach(without(active, pairs.ids), this::entityOf);
        followPhalanx();
    }

    public void close() {
        artemisEntities.removeSubscriptionListener(deletionListener);
        lifeListener.close();
        entities.close();
    }

    /** The pairs of the dead end at once, since the new timeline hands out their ids again. */
    private void followReplacement() {
        long[] survivors = toDestroy.toLongArray();
        toDestroy.clear();
        maybeDead.addAll(hidden);
        followPhalanx();
        for (long entity : survivors) {
            showIfAttached(entity);
        }
        mirrors.forEach(ComponentMirror::noteRestored);
    }

    private void showIfAttached(long entity) {
        if (world.isAlive(entity) && world.isAttached(entity)) {
            show(entity);
        }
    }

    private boolean isShown(long entity) {
        return world.isAlive(entity) && (hidden.isEmpty() || !hidden.contains(entity));
    }

    private void hide(long entity) {
        if (pairs.idOf(entity) != NO_ID) {
            hidden.add(entity);
            maybeDead.add(entity);
        }
    }

    private void show(long entity) {
        if (artemisIdOf(entity) != NO_ID && hidden.remove(entity)) {
            mirrors.forEach(mirror -> mirror.noteAttached(entity));
        }
    }

    private void deleteTwinsOfTheDead() {
        for (int i = 0; i < maybeDead.size(); i++) {
            long entity = maybeDead.getLong(i);
            int id = world.isAlive(entity) ? NO_ID : pairs.idOf(entity);
            if (id != NO_ID) {
                deleteTwin(id);
            }
        }
        maybeDead.clear();
    }

    private void deleteTwin(int id) {
        unpair(id);
        artemis.delete(id);
        deleted.set(id);
    }

    private void queueTwinDestruction(int id) {
        long entity = pairs.entityOf(id);
        if (entity != Entity.NONE) {
            unpair(id);
            toDestroy.add(entity);
        }
    }

    private void destroyQueued() {
        while (!toDestroy.isEmpty()) {
            long entity = toDestroy.firstLong();
            if (world.isAlive(entity) && world.extensions().isPinned(entity)) {
                // A game that deletes all it finds must not be stopped by an add-on's entity, so that gets a new twin.
                toDestroy.remove(entity);
                show(entity);
                continue;
            }
            try {
                world.destroy(entity);
            } finally {
                toDestroy.remove(entity);
            }
        }
    }

    private long spawnTwin(int id) {
        // Listeners are notified before the id is known here. A look-up of theirs must not pair either side anew.
        spawningTwin = true;
        try {
            long entity = world.spawn();
            pair(id, entity);
            return entity;
        } finally {
            spawningTwin = false;
        }
    }

    private void pair(int id, long entity) {
        pairs.add(id, entity, world.extensions().timeline());
        hide(entity);
        deleted.clear(id);
    }

    private void unpair(int id) {
        hidden.remove(pairs.entityOf(id));
        pairs.remove(id);
        mirrors.forEach(mirror -> mirror.noteUnpaired(id));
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

    /** The watch is silent about the death of what it does not see. */
    private final class LifeListener implements WorldListener {
        @Override
        public void destroying(long entity) {
            if (hidden.contains(entity)) {
                maybeDead.add(entity);
            }
        }

        /** A listener notified of a restore before this one may spawn with an id whose pair has yet to end. */
        @Override
        public void spawned(long entity) {
            long timeline = world.extensions().timeline();
            int id = timeline == 0 ? NO_ID : pairs.idOf(entity);
            if (id != NO_ID && pairs.timelineOf(id) != timeline) {
                deleteTwin(id);
                showIfAttached(entity);
            }
        }

        @Override
        public void restored() {
            followReplacement();
        }

        @Override
        public void loaded() {
            followReplacement();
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
                    queueTwinDestruction(ids.get(i));
                }
            }
        }
    }
}
