package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.context.EditGuard;
import dev.phalanx.ecs.internal.context.ExecutionContexts;
import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Destroys entities with their subtrees. */
public final class Destroyer extends EditorPart {
    /** How often emptying a world starts over because hooks have spawned more. */
    private static final int MOST_ROUNDS = 64;

    private final Hierarchy hierarchy;
    private final ExecutionContexts contexts;
    private final TreeEditor tree;

    // These save the shortest path a chain of loads each.
    private final EntitySlots ordinarySlots;
    private final OpenFastPaths openPaths;

    /** The entities of the calls that are under way, the outermost's first. */
    private final LongArrayList toDestroy = new LongArrayList();

    private final IntArrayList subtree = new IntArrayList();

    Destroyer(Editor editor) {
        super(editor);
        hierarchy = store.hierarchy;
        contexts = editor.contexts;
        tree = editor.tree;
        ordinarySlots = store.ordinary.slots;
        openPaths = store.openPaths;
    }

    /** Destroys an entity and all below it, parents first. */
    public boolean destroy(long entity) {
        // A dead, local or moving entity is nowhere, which is near no death.
        if (!openPaths.isOnOwnThread() || !openPaths.tryMarkDead(ordinarySlots.settledPlace(entity))) {
            return destroyInGeneral(entity);
        }
        ordinarySlots.release(entity);
        return true;
    }

    /** Local children go too, even in a fixed step. */
    public void destroyChildren(long entity) {
        guard.placeToEdit(entity, "lose its children", "");
        int start = toDestroy.size();
        for (int slot = hierarchy.firstChild(Ids.slot(entity));
                slot != Hierarchy.NONE;
                slot = hierarchy.nextSibling(slot)) {
            toDestroy.add(store.entityIn(slot));
        }
        destroyFrom(start);
        hooks.finish();
    }

    /** Destroys all but the pinned. */
    public void clear() {
        guard.admit("clear", false);
        Throwable failure = Failures.attempt(null, () -> listeners.notifyOf(Notification.CLEARING, 0));
        Failures.rethrow(Failures.attempt(empty(false, failure), () -> listeners.notifyOf(Notification.CLEARED, 0)));
    }

    /** Destroys everything, and lets nothing be spawned again. */
    public void close() {
        if (guard.is(EditGuard.MOVES_PENDING)) {
            guard.admit("close", false);
        }
        Throwable failure = empty(true, null);
        guard.raise(EditGuard.CLOSED);
        // What endless hooks have left must be freed too.
        Failures.rethrow(destroyEach(true, failure));
    }

    /** Whether the entities of a table can go with nothing to do but free their slots. */
    boolean isUnnoticed(Table table) {
        return table.bits.find(Bits.NEEDS_FULL_DESTROY) == null && !isObserved(table);
    }

    void trim() {
        toDestroy.trim();
        subtree.trim();
    }

    private boolean isObserved(Table table) {
        return listeners.any() || hooks.concern(table) || watchers.concern(table);
    }

    private boolean destroyInGeneral(long entity) {
        contexts.requireOwnThread();
        if (!store.isAlive(entity)) {
            return false;
        }
        long place = guard.placeToEdit(entity, "be destroyed", "");
        Table table = store.tableAt(place);
        if (listeners.any() || table.bits.get(Bits.NEEDS_FULL_DESTROY, PackedPlaces.row(place))) {
            tree.requireUnpinned(entity, "be destroyed");
            destroyWithSubtree(entity);
            hooks.finish();
            return true;
        }
        destroyAlone(entity, place);
        if (!table.partition.local && !guard.isRaised() && !isObserved(table)) {
            openPaths.openDestroying(table);
        }
        hooks.finish();
        return true;
    }

    private void destroyWithSubtree(long entity) {
        toDestroy.add(entity);
        destroyFrom(toDestroy.size() - 1);
    }

    /** Destroys the listed entities from this index up, with their subtrees. */
    private void destroyFrom(int start) {
        try {
            if (listeners.any() || isFollowed(start)) {
                notifyListeners(start);
            }
            for (int i = start; i < toDestroy.size(); i++) {
                if (store.isAlive(toDestroy.getLong(i))) {
                    destroySubtree(Ids.slot(toDestroy.getLong(i)));
                } else {
                    // It may have gone by a fast path since the listeners were notified.
                    listeners.died(toDestroy.getLong(i));
                }
            }
        } finally {
            toDestroy.size(start);
        }
    }

    private boolean isFollowed(int start) {
        for (int i = start; i < toDestroy.size(); i++) {
            if (listeners.followsSubtree(toDestroy.getLong(i))) {
                return true;
            }
        }
        return false;
    }

    /** Listeners may add to a subtree, so this goes on until they have been notified of all in it. */
    private void notifyListeners(int start) {
        IllegalStateException endless = null;
        int notified = toDestroy.size();
        listUnnotified(start, null);
        long most = (long) toDestroy.size() + HookRunner.CHAIN_LIMIT;
        for (int round = 1; notified < toDestroy.size(); round++) {
            long links = hierarchy.linkCount();
            for (; notified < toDestroy.size(); notified++) {
                if (round >= ListenerNotifier.NESTING_LIMIT || toDestroy.size() > most) {
                    endless = endless != null ? endless : ListenerNotifier.endless(toDestroy.getLong(notified));
                    guard.stopRunaway(EditGuard.ENDLESS_LISTENERS, endless);
                }
                listeners.notifyOfDeath(toDestroy.getLong(notified));
            }
            if (links != hierarchy.linkCount()) {
                listUnnotified(start, new IntOpenHashSet());
            }
        }
        if (!listeners.isNotifying()) {
            guard.lower(EditGuard.ENDLESS_LISTENERS);
        }
    }

    /** {@code walked} is needed if the subtrees may overlap. */
    private void listUnnotified(int start, @Nullable IntOpenHashSet walked) {
        for (int i = start, end = toDestroy.size(); i < end; i++) {
            int root = Ids.slot(toDestroy.getLong(i));
            int slot = !store.isAlive(toDestroy.getLong(i)) ? Hierarchy.NONE : root;
            while (slot != Hierarchy.NONE) {
                boolean fresh = walked == null || walked.add(slot);
                if (fresh && listeners.isDeathUnnotified(store.entityIn(slot))) {
                    toDestroy.add(store.entityIn(slot));
                }
                slot = fresh ? hierarchy.nextInSubtree(slot, root) : hierarchy.nextBeside(slot, root);
            }
        }
    }

    private void destroySubtree(int root) {
        subtree.clear();
        for (int slot = root; slot != Hierarchy.NONE; slot = hierarchy.nextInSubtree(slot, root)) {
            subtree.add(slot);
        }
        for (int i = 0; i < subtree.size(); i++) {
            int slot = subtree.getInt(i);
            long entity = store.entityIn(slot);
            hierarchy.unlink(slot);
            store.names.set(slot, null);
            store.attributes.removeAll(entity);
            destroyAlone(entity, store.findPlace(entity));
            listeners.died(entity);
        }
    }

    private void destroyAlone(long entity, long place) {
        Table table = store.tableAt(place);
        int row = PackedPlaces.row(place);
        Table logical = store.logicalTable(table, row);
        if (hooks.concern(logical)) {
            hooks.noteAll(entity, logical, false);
        }
        watchers.destroying(table, row);
        table.pending.gone.set(row);
        store.notePendingEdits(table);
        table.slots.release(entity);
    }

    private @Nullable Throwable empty(boolean pinnedToo, @Nullable Throwable earlier) {
        long most = store.size() + HookRunner.budget(store);
        Throwable failure = earlier;
        for (int round = 0; round < MOST_ROUNDS && store.size() < most; round++) {
            failure = destroyEach(pinnedToo, failure);
            if (isEmpty(store.ordinary.slots, pinnedToo) && isEmpty(store.local.slots, pinnedToo)) {
                return failure;
            }
        }
        return Failures.add(
                failure,
                new IllegalStateException("the world cannot be emptied: its hooks or listeners"
                        + " spawn new entities as fast as the old are destroyed; give the chain an end"));
    }

    private @Nullable Throwable destroyEach(boolean pinnedToo, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (EntitySlots slots : List.of(store.ordinary.slots, store.local.slots)) {
            for (int index = 0, end = slots.used(); index < end; index++) {
                long entity = slots.entityAt(index);
                try {
                    if (isDue(entity, pinnedToo)) {
                        destroyWithSubtree(entity);
                        hooks.finish();
                    }
                } catch (Throwable e) {
                    failure = Failures.add(failure, e);
                }
            }
        }
        return failure;
    }

    private boolean isEmpty(EntitySlots slots, boolean pinnedToo) {
        return IntStream.range(0, slots.alive() == 0 ? 0 : slots.used())
                .noneMatch(index -> isDue(slots.entityAt(index), pinnedToo));
    }

    private boolean isDue(long entity, boolean pinnedToo) {
        return entity != 0 && (pinnedToo || !store.hasBit(entity, Bits.PINNED));
    }
}
