package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectIterator;

/** The entities that one listener follows. The death of one takes no fast path. */
public final class FollowedEntities {
    boolean everything;

    private final Editor editor;
    private final Store store;

    /** Each with the earliest {@link ListenerNotifier#moment} at which it is known to have lived. */
    private final Long2LongOpenHashMap followed = new Long2LongOpenHashMap();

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
        followed.putIfAbsent(entity, editor.listeners.moment);
        return true;
    }

    public void unfollow(long entity) {
        followed.remove(entity);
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
    void renew(long fork, boolean inOwnPast) {
        if (followed.isEmpty()) {
            return;
        }
        ObjectIterator<Long2LongMap.Entry> each = Long2LongMaps.fastIterator(followed);
        while (each.hasNext()) {
            Long2LongMap.Entry entry = each.next();
            long entity = entry.getLongKey();
            if (store.isAlive(entity)
                    && (inOwnPast
                            || entry.getLongValue() <= fork
                            || Ids.isLocal(entity)
                            || store.hasBit(entity, Bits.PINNED))) {
                editor.tree.requireFullDestroy(entity);
                entry.setValue(Math.min(entry.getLongValue(), fork));
            } else {
                each.remove();
            }
        }
    }
}
