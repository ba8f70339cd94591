package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Hierarchy;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Store;
import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** The entities that one listener follows. Each is tied, so that its death takes no shortcut. */
public final class Interest {
    boolean everything;

    private final Editor editor;
    private final Store store;
    private final LongOpenHashSet followed = new LongOpenHashSet();

    public Interest(Editor editor) {
        this.editor = editor;
        store = editor.store;
    }

    /** False if it is too late to hear of the entity's death. */
    public boolean follow(long entity) {
        editor.tree.tie(entity);
        if (editor.listeners.hasPassed(this, entity)) {
            return false;
        }
        followed.add(entity);
        return true;
    }

    public void unfollow(long entity) {
        followed.remove(entity);
    }

    public void followAll(boolean all) {
        if (everything != all) {
            everything = all;
            editor.listeners.review();
        }
    }

    boolean covers(Listeners.News news, long entity) {
        return everything
                || switch (news) {
                    case CLEARING, CLEARED, RESTORED, LOADED -> true;
                    case DESTROYING, PARENT, DETACHED, ATTACHED -> followed.contains(entity);
                    case SPAWNED, MARKER, TAG, FLAG, STATE -> false;
                };
    }

    boolean coversSubtree(long entity) {
        int root = Ids.slot(entity);
        int slot = followed.isEmpty() ? Hierarchy.NONE : root;
        while (slot != Hierarchy.NONE && !followed.contains(store.entityIn(slot))) {
            slot = store.hierarchy.nextInSubtree(slot, root);
        }
        return slot != Hierarchy.NONE;
    }

    /** Ties those that a restore or load has kept, and forgets the rest. */
    void renew() {
        for (LongIterator each = followed.iterator(); each.hasNext(); ) {
            long entity = each.nextLong();
            if (store.isAlive(entity)) {
                editor.tree.tie(entity);
            } else {
                each.remove();
            }
        }
    }
}
