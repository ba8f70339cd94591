package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.change.Watchers;
import dev.phalanx.ecs.internal.query.Plans;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Components;
import dev.phalanx.ecs.internal.store.Hierarchy;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Slots;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Edits living entities. Each edit checks first, tells the watches while the old state is readable, then applies. */
public final class Editor {
    public final Store store = new Store();
    public final Watchers watchers;
    public final Loops loops;

    final Plans plans = new Plans(store);

    private final Hierarchy hierarchy = store.hierarchy;
    private final Slots ordinarySlots = store.ordinary.slots;
    private final IntArrayList subtree = new IntArrayList();

    public Editor() {

        watchers = new Watchers(store, plans);
        loops = new Loops(store, plans, watchers.marks);
    }

    /** Adds or replaces. */
    public void set(long entity, Component component, Object value) {
        long place = store.findPlace(entity);
        if (place == Places.NOWHERE) {
            throw store.notAlive(entity, ", so it cannot be given a " + component.name());
        }
        Table table = store.tableAt(place);
        int row = Places.row(place);
        if (component.marker) {
            flip(table, row, component, true);
        } else {
            Table before = store.logicalTable(table, row);
            Table after = before.has(component) ? before : store.tables.toggling(before, component);
            if (table.has(component)) {
                component.codec.write(component.block(table.id), row, value);
            } else {
                component.staging.put(table.id, row, value);
            }
            if (after != before) {
                send(entity, table, row, component, before, after);
            }
        }
        watchers.written(entity, component);
    }

    public boolean remove(long entity, Component component) {
        long place = store.findPlace(entity);
        if (place == Places.NOWHERE) {
            throw store.missing(entity, component.name());
        }
        Table table = store.tableAt(place);
        int row = Places.row(place);
        if (component.marker) {
            return flip(table, row, component, false);
        }
        Table before = store.logicalTable(table, row);
        if (!before.has(component)) {
            return false;
        }
        send(entity, table, row, component, before, store.tables.toggling(before, component));

        return true;
    }

    public void touch(long entity) {
        long place = store.place(entity);
        watchers.touched(store.tableAt(place), Places.row(place));
    }

    /** Destroys an entity and all below it, parents first. */
    public boolean destroy(long entity) {
        // A dead, local or moving entity is nowhere, which is near no death.
        long place = ordinarySlots.settledPlace(entity);
        if (!hierarchy.isEmpty() || watchers.isAnyOpen() || !store.tryBuryNearLast(place)) {
            return destroyInGeneral(entity);
        }
        ordinarySlots.release(entity);
        return true;
    }

    /** Sets the parent, or takes it away if that is 0. */
    public void setParent(long entity, long parent) {
        long place = store.place(entity);
        int slot = Ids.slot(entity);
        int parentSlot = parent == 0 ? Hierarchy.NONE : requireFitParent(entity, parent);
        if (hierarchy.parent(slot) != parentSlot) {
            hierarchy.unlink(slot);
            if (parent != 0) {
                hierarchy.link(slot, parentSlot);
            }
            store.tableAt(place).bits.column(Components.HAS_PARENT).set(Places.row(place), parent != 0);
        }
    }

    private int requireFitParent(long entity, long parent) {
        if (store.findPlace(parent) == Places.NOWHERE) {
            throw store.notAlive(parent, ", so it cannot be a parent");
        }
        if (Ids.isLocalSlot(Ids.slot(parent)) && !Ids.isLocalSlot(Ids.slot(entity))) {
            throw new IllegalArgumentException(
                    "the local " + Ids.name(parent) + " cannot be the parent of the ordinary " + Ids.name(entity)
                            + "; spawn the child with spawnLocal too");
        }
        if (hierarchy.isInSubtree(Ids.slot(parent), Ids.slot(entity))) {
            throw new IllegalArgumentException(
                    Ids.name(parent) + " cannot be the parent of " + Ids.name(entity) + ": that would make a cycle");
        }
        return Ids.slot(parent);
    }

    private boolean destroyInGeneral(long entity) {
        long place = store.findPlace(entity);
        if (place == Places.NOWHERE) {
            return false;
        }
        if (hierarchy.isEmpty()) {
            destroyAlone(entity, place);
        } else {
            destroySubtree(Ids.slot(entity));
        }
        return true;
    }

    private void destroySubtree(int root) {
        for (int slot = root; slot != Hierarchy.NONE; slot = hierarchy.nextInSubtree(slot, root)) {
            subtree.add(slot);
        }
        for (int i = 0; i < subtree.size(); i++) {
            long entity = store.entityIn(subtree.getInt(i));
            hierarchy.unlink(subtree.getInt(i));
            destroyAlone(entity, store.findPlace(entity));
        }
        subtree.clear();
    }

    private void destroyAlone(long entity, long place) {
        Table table = store.tableAt(place);
        watchers.destroying(table, Places.row(place));
        store.bury(place);
        table.slots.release(entity);
    }

    private void send(long entity, Table table, int row, Component component, Table before, Table after) {
        watchers.moving(table, row, component, before, after);
        table.pending.send(row, after.id);
        store.disturb(table);
        table.slots.unsettle(entity);
        if (!component.inTransit) {
            component.inTransit = true;
            store.inTransit.add(component);
        }
    }

    private boolean flip(Table table, int row, Component marker, boolean value) {
        if (table.bits.get(marker.number, row) == value) {
            return false;
        }
        watchers.flipping(table, row, marker);
        table.bits.column(marker.number).set(row, value);
        if (loops.depth() > 0) {
            table.pending.edited.set(row);
            store.disturb(table);
        }
        return true;
    }
}
