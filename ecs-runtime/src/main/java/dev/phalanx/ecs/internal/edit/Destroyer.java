package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.Watchers;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Hierarchy;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Shortcuts;
import dev.phalanx.ecs.internal.store.Slots;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.internal.Failures;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Destroys entities with their subtrees. */
public final class Destroyer {
    /** How often emptying a world starts over because hooks have spawned more. */
    private static final int MOST_ROUNDS = 64;

    private final Store store;
    private final Hierarchy hierarchy;
    private final Guard guard;
    private final Works works;
    private final Watchers watchers;
    private final Hooks hooks;
    private final Listeners listeners;
    private final TreeEditor tree;

    // These save the shortest path a chain of loads each.
    private final Slots ordinarySlots;
    private final Shortcuts shortcuts;

    /** The entities of the calls that are under way, the outermost's first. */
    private final LongArrayList condemned = new LongArrayList();

    private final IntArrayList subtree = new IntArrayList();

    Destroyer(Editor editor) {
        store = editor.store;
        hierarchy = store.hierarchy;
        guard = editor.guard;
        works = editor.works;
        watchers = editor.watchers;
        hooks = editor.hooks;
        listeners = editor.listeners;
        tree = editor.tree;
        ordinarySlots = store.ordinary.slots;
        shortcuts = store.shortcuts;
    }

    /** Destroys an entity and all below it, parents first. */
    public boolean destroy(long entity) {
        // A dead, local or moving entity is nowhere, which is near no death.
        if (!shortcuts.isOnOwnThread() || !shortcuts.tryBury(ordinarySlots.settledPlace(entity))) {
            return destroyInGeneral(entity);
        }
        ordinarySlots.release(entity);
        return true;
    }

    /** Local children go too, even in a fixed step. */
    public void destroyChildren(long entity) {
        guard.placeToEdit(entity, "lose its children", "");
        int start = condemned.size();
        for (int slot = hierarchy.firstChild(Ids.slot(entity));
                slot != Hierarchy.NONE;
                slot = hierarchy.nextSibling(slot)) {
            condemned.add(store.entityIn(slot));
        }
        executeFrom(start);
        hooks.finish();
    }

    /** Destroys all but the pinned. */
    public void clear() {
        guard.admit("clear", false);
        Throwable failure =
                Failures.attempt(null, () -> listeners.tell(Listeners.News.CLEARING, 0, 0, 0, Call.NO_VALUE));
        Failures.rethrow(Failures.attempt(
                empty(false, failure), () -> listeners.tell(Listeners.News.CLEARED, 0, 0, 0, Call.NO_VALUE)));
    }

    /** Destroys everything, and lets nothing be spawned again. */
    public void close() {
        if (guard.is(Guard.LAGGING)) {
            guard.admit("close", false);
        }
        Throwable failure = empty(true, null);
        guard.raise(Guard.CLOSED);
        // What endless hooks have left must be freed too.
        Failures.rethrow(destroyEach(true, failure));
    }

    /** Whether the entities of a table can go with nothing to do but free their slots. */
    boolean isUnnoticed(Table table) {
        return table.bits.find(Bits.TIED) == null && !isObserved(table);
    }

    void trim() {
        condemned.trim();
        subtree.trim();
    }

    private boolean isObserved(Table table) {
        return listeners.any() || hooks.concern(table) || watchers.concern(table);
    }

    private boolean destroyInGeneral(long entity) {
        works.requireOwnThread();
        if (!store.isAlive(entity)) {
            return false;
        }
        long place = guard.placeToEdit(entity, "be destroyed", "");
        Table table = store.tableAt(place);
        if (listeners.any() || table.bits.get(Bits.TIED, Places.row(place))) {
            tree.requireUnpinned(entity, "be destroyed");
            execute(entity);
            hooks.finish();
            return true;
        }
        destroyAlone(entity, place);
        if (!table.realm.local && !guard.isRaised() && !isObserved(table)) {
            shortcuts.openBurying(table);
        }
        hooks.finish();
        return true;
    }

    private void execute(long entity) {
        condemned.add(entity);
        executeFrom(condemned.size() - 1);
    }

    /** Destroys the condemned from this index up, with their subtrees. */
    private void executeFrom(int start) {
        try {
            if (listeners.any() || isFollowed(start)) {
                announce(start);
            }
            for (int i = start; i < condemned.size(); i++) {
                if (store.isAlive(condemned.getLong(i))) {
                    destroySubtree(Ids.slot(condemned.getLong(i)));
                } else {
                    // It may have gone by a shortcut since it was announced.
                    listeners.died(condemned.getLong(i));
                }
            }
        } finally {
            condemned.size(start);
        }
    }

    private boolean isFollowed(int start) {
        for (int i = start; i < condemned.size(); i++) {
            if (listeners.followsSubtree(condemned.getLong(i))) {
                return true;
            }
        }
        return false;
    }

    /** Listeners may add to a subtree, so this goes on until they have heard of all that is in it. */
    private void announce(int start) {
        IllegalStateException endless = null;
        int told = condemned.size();
        condemnUntold(start, null);
        long most = (long) condemned.size() + Hooks.CHAIN_LIMIT;
        for (int round = 1; told < condemned.size(); round++) {
            long links = hierarchy.linkCount();
            for (; told < condemned.size(); told++) {
                if (round >= Listeners.NESTING_LIMIT || condemned.size() > most) {
                    endless = endless != null ? endless : Listeners.endless(condemned.getLong(told));
                    guard.starve(Guard.ENDLESS_LISTENERS, endless);
                }
                listeners.announceDeath(condemned.getLong(told));
            }
            if (links != hierarchy.linkCount()) {
                condemnUntold(start, new IntOpenHashSet());
            }
        }
        if (!listeners.isTelling()) {
            guard.lower(Guard.ENDLESS_LISTENERS);
        }
    }

    /** {@code walked} is needed if the subtrees may overlap. */
    private void condemnUntold(int start, @Nullable IntOpenHashSet walked) {
        for (int i = start, end = condemned.size(); i < end; i++) {
            int root = Ids.slot(condemned.getLong(i));
            int slot = !store.isAlive(condemned.getLong(i)) ? Hierarchy.NONE : root;
            while (slot != Hierarchy.NONE) {
                boolean fresh = walked == null || walked.add(slot);
                if (fresh && listeners.isDeathUntold(store.entityIn(slot))) {
                    condemned.add(store.entityIn(slot));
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
        int row = Places.row(place);
        Table logical = store.logicalTable(table, row);
        if (hooks.concern(logical)) {
            hooks.noteAll(entity, logical, false);
        }
        watchers.destroying(table, row);
        table.pending.gone.set(row);
        store.disturb(table);
        table.slots.release(entity);
    }

    private @Nullable Throwable empty(boolean pinnedToo, @Nullable Throwable earlier) {
        long most = store.size() + Hooks.budget(store);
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
        for (Slots slots : List.of(store.ordinary.slots, store.local.slots)) {
            for (int index = 0, end = slots.used(); index < end; index++) {
                long entity = slots.entityAt(index);
                try {
                    if (isDue(entity, pinnedToo)) {
                        execute(entity);
                        hooks.finish();
                    }
                } catch (Throwable e) {
                    failure = Failures.add(failure, e);
                }
            }
        }
        return failure;
    }

    private boolean isEmpty(Slots slots, boolean pinnedToo) {
        return IntStream.range(0, slots.alive() == 0 ? 0 : slots.used())
                .noneMatch(index -> isDue(slots.entityAt(index), pinnedToo));
    }

    private boolean isDue(long entity, boolean pinnedToo) {
        return entity != 0 && (pinnedToo || !store.hasBit(entity, Bits.PINNED));
    }
}
