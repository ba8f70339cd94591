package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongBidirectionalIterator;

/** The entities that one listener follows. The death of one takes no fast path. */
public final class FollowedEntities {
    private static final long NO_MOMENT = -1;

    boolean everything;

    private final Editor editor;
    private final Store store;

    /** Each with the earliest {@link ListenerNotifier#moment} at which it is known to have lived. */
    private final Long2LongOpenHashMap followed = new Long2LongOpenHashMap();

    /**
     * Those that a snapshot from before some moment may hold otherwise, with that moment, the latest last: they were
     * not followed yet, or have been moved, attached or detached. A restore need look at no others.
     */
    private final Long2LongLinkedOpenHashMap touched = new Long2LongLinkedOpenHashMap(0);

    /** Those that the last restore or load has made it forget. */
    private final LongArrayList lost = new LongArrayList(0);

    /** The last moment that the last restore is known to have left as it was, or {@link #NO_MOMENT}. */
    private long keptUntil = NO_MOMENT;

    public FollowedEntities(Editor editor) {
        this.editor = editor;
        store = editor.store;
    }

    /** False if it is too late to be notified of the entity's death. */
    public boolean follow(long entity) {
        editor.tree.requireFullDestroy(entity);
        if (editor.listeners.hasPassed(this, entity)) {
            return false;
        }
        if (!followed.containsKey(entity)) {
            followed.put(entity, editor.listeners.moment);
            touch(entity, editor.listeners.moment);
        }
        return true;
    }

    public void unfollow(long entity) {
        followed.remove(entity);
        if (!touched.isEmpty()) {
            touched.remove(entity);
        }
    }

    /** Those that the last restore or load has made it forget, and those that it may have left in another place. */
    public long[] affected() {
        LongArrayList affected = touchedAfter(keptUntil);
        affected.addAll(lost);
        return affected.toLongArray();
    }

    /** Comes when an entity has got another place in the hierarchy, or has been attached or detached. */
    void noteMove(long entity) {
        if (followed.containsKey(entity)) {
            touch(entity, editor.listeners.moment);
        }
    }

    public boolean follows(long entity) {
        return followed.containsKey(entity);
    }

    public void followAll(boolean all) {
        if (everything != all) {
            everything = all;
            editor.listeners.review();
        }
    }

    boolean covers(Notification notification, long entity) {
        return everything
                || switch (notification) {
                    case CLEARING, CLEARED, RESTORED, LOADED -> true;
                    case DESTROYING, PARENT, DETACHED, ATTACHED -> followed.containsKey(entity);
                    case SPAWNED, MARKER, TAG, FLAG, STATE -> false;
                };
    }

    boolean coversSubtree(long entity) {
        int root = Ids.slot(entity);
        int slot = followed.isEmpty() ? Hierarchy.NONE : root;
        while (slot != Hierarchy.NONE && !followed.containsKey(store.entityIn(slot))) {
            slot = store.hierarchy.nextInSubtree(slot, root);
        }
        return slot != Hierarchy.NONE;
    }

    /**
     * Marks again those that a restore or load has kept, and forgets those whose ids are free or may now be another's.
     */
    void renew(long fork, boolean inOwnPast, boolean exactCopy) {
        keptUntil = inOwnPast && exactCopy && OpenFastPaths.ENABLED ? fork : NO_MOMENT;
        lost.clear();
        if (followed.isEmpty()) {
            return;
        }
        // The image lacks the marks that are set here, and one from another past is about to get the present moment.
        long now = editor.listeners.moment + (inOwnPast ? 0 : 1);
        LongArrayList doubtful = touchedAfter(keptUntil);
        for (int i = 0; i < doubtful.size(); i++) {
            long entity = doubtful.getLong(i);
            long since = followed.get(entity);
            if (store.isAlive(entity)
                    && (inOwnPast || since <= fork || Ids.isLocal(entity) || store.hasBit(entity, Bits.PINNED))) {
                editor.tree.requireFullDestroy(entity);
                followed.put(entity, Math.min(since, fork));
                touch(entity, now);
            } else {
                unfollow(entity);
                lost.add(entity);
            }
        }
    }

    private void touch(long entity, long moment) {
        // No snapshot is older than the first moment.
        if (moment > 0) {
            touched.putAndMoveToLast(entity, moment);
        }
    }

    private LongArrayList touchedAfter(long moment) {
        if (moment == NO_MOMENT) {
            return new LongArrayList(followed.keySet());
        }
        LongArrayList found = new LongArrayList(0);
        if (!touched.isEmpty()) {
            LongBidirectionalIterator each = touched.keySet().iterator(touched.lastLongKey());
            while (each.hasPrevious()) {
                long entity = each.previousLong();
                if (touched.get(entity) <= moment) {
                    break;
                }
                found.add(entity);
            }
        }
        return found;
    }
}
