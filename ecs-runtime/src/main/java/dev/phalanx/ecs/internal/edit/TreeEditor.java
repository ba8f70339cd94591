package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.context.DeferredCall;
import dev.phalanx.ecs.internal.edit.ListenerNotifier.Notification;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Bits;
import org.jspecify.annotations.Nullable;

/** Edits an entity's parent, whether it is attached, its name, its attributes and its pin. */
public final class TreeEditor extends EditorPart {
    private final Hierarchy hierarchy;
    private final BitEditor bits;

    TreeEditor(Editor editor) {
        super(editor);
        hierarchy = store.hierarchy;
        bits = editor.bits;
    }

    /** Sets the parent, or takes it away if that is 0. */
    public void setParent(long entity, long parent) {
        long place = guard.placeToEdit(entity, "be given a parent", "");
        long old = store.parentOf(entity);
        if (old == parent) {
            return;
        }
        requireUnpinned(entity, "be given a parent");
        if (parent != 0) {
            requireFitParent(entity, parent);
        }
        hierarchy.unlink(Ids.slot(entity));
        if (parent != 0) {
            hierarchy.link(Ids.slot(entity), Ids.slot(parent));
            requireFullDestroy(entity);
            requireFullDestroy(parent);
        }
        setUnfiltered(place, Bits.HAS_PARENT, parent != 0);
        updateHidden(entity);
        listeners.notifyOf(Notification.PARENT, entity, old, parent, DeferredCall.NO_VALUE);
    }

    /** Tells whether anything changed. */
    public boolean setDetached(long entity, boolean detached) {
        long place = guard.placeToEdit(entity, detached ? "be detached" : "be attached", "");
        if (bits.has(place, Bits.DETACHED) == detached) {
            return false;
        }
        requireUnpinned(entity, "be detached");
        setUnfiltered(place, Bits.DETACHED, detached);
        updateHidden(entity);
        listeners.notifyOf(detached ? Notification.DETACHED : Notification.ATTACHED, entity);
        return true;
    }

    public void setName(long entity, @Nullable String name) {
        guard.placeToEdit(entity, "be named", "");
        requireFullDestroy(entity);
        store.names.set(Ids.slot(entity), name);
    }

    /** Sets an attribute of an ordinary entity or, with null, takes it away. Returns the old value. */
    public @Nullable Object setAttribute(long entity, Object key, @Nullable Object value) {
        guard.placeToEdit(entity, value == null ? "lose the attribute " : "be given the attribute ", key);
        if (value == null) {
            return store.attributes.remove(entity, key);
        }
        requireFullDestroy(entity);
        return store.attributes.put(entity, key, value);
    }

    public void pin(long entity) {
        long place = guard.placeToEdit(entity, "be pinned", "");
        if (bits.has(place, Bits.HAS_PARENT) || bits.has(place, Bits.HIDDEN) || listeners.isDying(entity)) {
            throw new IllegalStateException(Ids.name(entity)
                    + " cannot be pinned: it must be attached, have no parent, and not be about to be destroyed");
        }
        requireFullDestroy(entity);
        setUnfiltered(place, Bits.PINNED, true);
    }

    /** Fits a local entity's bits to the parent that a restore has left it with, if any. */
    public void refitToParent(long entity) {
        long parent = store.parentOf(entity);
        if (parent == 0) {
            setUnfiltered(store.place(entity), Bits.HAS_PARENT, false);
        } else {
            requireFullDestroy(parent);
        }
        updateHidden(entity);
    }

    void requireUnpinned(long entity, String deed) {
        if (store.hasBit(entity, Bits.PINNED)) {
            throw new IllegalStateException(Ids.name(entity) + " cannot " + deed
                    + ": an add-on has pinned it, so it lasts as long as the world");
        }
    }

    private void requireFitParent(long entity, long parent) {
        if (!store.isAlive(parent)) {
            throw store.describer.notAlive(parent, ", so it cannot be a parent");
        }
        if (Ids.isLocal(parent) && !Ids.isLocal(entity)) {
            throw new IllegalArgumentException(
                    "the local " + Ids.name(parent) + " cannot be the parent of the ordinary " + Ids.name(entity)
                            + "; spawn the child with spawnLocal too");
        }
        if (hierarchy.isInSubtree(Ids.slot(parent), Ids.slot(entity))) {
            throw new IllegalArgumentException(
                    Ids.name(parent) + " cannot be the parent of " + Ids.name(entity) + ": that would make a cycle");
        }
    }

    /** Hides or shows a subtree to suit its root. What is detached in its own right stays as it is. */
    private void updateHidden(long entity) {
        long parent = store.parentOf(entity);
        boolean hidden = store.hasBit(entity, Bits.DETACHED) || (parent != 0 && store.hasBit(parent, Bits.HIDDEN));
        if (store.hasBit(entity, Bits.HIDDEN) == hidden) {
            return;
        }
        int root = Ids.slot(entity);
        int slot = root;
        while (slot != Hierarchy.NONE) {
            long place = store.place(store.entityIn(slot));
            if (slot != root && bits.has(place, Bits.DETACHED)) {
                slot = hierarchy.nextBeside(slot, root);
            } else {
                bits.flip(place, Bits.HIDDEN, Bits.NEVER, Bits.NEVER);
                slot = hierarchy.nextInSubtree(slot, root);
            }
        }
    }

    void requireFullDestroy(long entity) {
        setUnfiltered(store.place(entity), Bits.NEEDS_FULL_DESTROY, true);
        store.openPaths.closeDestroying();
    }

    private void setUnfiltered(long place, int number, boolean value) {
        store.tableAt(place).bits.column(number).set(PackedPlaces.row(place), value);
    }
}
