package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.NameIndex;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.EntityPartition;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.function.Predicate;

/** What must hold of a world's storage between any two calls, moves pending or not. Checking moves no row. */
public final class StoreInvariants {
    /** Bits are numbered densely, so this covers a world with some two dozen markers and labels. */
    private static final int BITS_CHECKED = 32;

    private final Store store;
    private final Predicate<Object> isFromTemplate;
    private int unlistedChildren;

    private StoreInvariants(Store store, Predicate<Object> isFromTemplate) {
        this.store = store;
        this.isFromTemplate = isFromTemplate;
    }

    /** A template's own values may be written ahead into spare rows, so the caller says which those are. */
    public static void check(World world, Predicate<Object> isFromTemplate) {
        StoreInvariants invariants = new StoreInvariants(world.store, isFromTemplate);
        invariants.checkSlots(world.store.ordinary);
        invariants.checkSlots(world.store.local);
        holds(invariants.unlistedChildren == 0, "each child is listed by its parent", invariants.unlistedChildren);
        world.store.tables.all().forEach(invariants::checkTable);
    }

    /** The free slots of the ordinary or the local entities, in the order that they will be reused. */
    public static int[] freeSlots(World world, boolean local) {
        return (local ? world.store.local : world.store.ordinary).slots.freeSlots();
    }

    private void checkSlots(EntityPartition partition) {
        EntitySlots slots = partition.slots;
        int first = partition.local ? Ids.FIRST_LOCAL_SLOT : 0;
        int alive = 0;
        int retired = 0;
        for (int index = 0; index < slots.used(); index++) {
            long entity = slots.entityAt(index);
            if (entity != Entity.NONE) {
                alive++;
                checkEntity(entity, partition);
            } else {
                retired += slots.generationAt(index) == 0 ? 1 : 0;
                checkVacant(first + index);
            }
        }
        holds(alive == slots.alive(), "the count of the living is that of their slots", alive);

        int[] free = slots.freeSlots();
        holds(alive + retired + free.length == slots.used(), "each slot is living, free or retired", free.length);
        for (int slot : free) {
            holds(slots.entityAt(slot - first) == Entity.NONE, "a free slot has no entity", slot);
        }
    }

    private void checkVacant(int slot) {
        holds(store.hierarchy.parent(slot) == Hierarchy.NONE, "a vacant slot has no parent", slot);
        holds(store.hierarchy.firstChild(slot) == Hierarchy.NONE, "a vacant slot has no child", slot);
        holds(store.names.of(slot) == null, "a vacant slot has no name", slot);
    }

    private void checkEntity(long entity, EntityPartition partition) {
        long place = store.place(entity);
        Table table = store.tableAt(place);
        int row = PackedPlaces.row(place);
        holds(table.partition == partition, "an entity lies in a table of its partition", entity);
        holds(row < table.size && table.entities[row] == entity, "a living slot points at its own row", entity);

        int slot = Ids.slot(entity);
        int parent = store.hierarchy.parent(slot);
        boolean hasParent = parent != Hierarchy.NONE;
        holds(table.bits.get(Bits.HAS_PARENT, row) == hasParent, "the parent bit agrees with the link", entity);
        boolean hidden =
                table.bits.get(Bits.DETACHED, row) || (hasParent && store.hasBit(store.entityIn(parent), Bits.HIDDEN));
        holds(table.bits.get(Bits.HIDDEN, row) == hidden, "hidden means detached or below the hidden", entity);
        unlistedChildren += hasParent ? 1 : 0;
        for (int child = store.hierarchy.firstChild(slot);
                child != Hierarchy.NONE;
                child = store.hierarchy.nextSibling(child)) {
            holds(store.hierarchy.parent(child) == slot, "a listed child names its parent", entity);
            unlistedChildren--;
        }

        String name = store.names.of(slot);
        holds(name == null || isIndexed(slot, name), "the index finds each named entity", entity);
    }

    private boolean isIndexed(int slot, String name) {
        int first = store.names.first(name);
        int at = first;
        while (at != NameIndex.NONE && at != slot) {
            holds(name.equals(store.names.of(at)), "the index lists only bearers of the name", at);
            at = store.names.next(at, first);
        }
        return at == slot;
    }

    private void checkTable(Table table) {
        // Rows of the dead may wait for a flush.
        for (int row = 0; row < table.size && !table.hasPendingEdits; row++) {
            long place = store.findPlace(table.entities[row]);
            holds(
                    place != PackedPlaces.NOWHERE
                            && PackedPlaces.table(place) == table.id
                            && PackedPlaces.row(place) == row,
                    "each row of a settled table is the place of a living entity",
                    table.entities[row]);
        }
        for (int number = 0; number < BITS_CHECKED; number++) {
            BitColumn column = table.bits.find(number);
            holds(column == null || column.next(table.size) < 0, "no bit lies past a table's size", number);
        }
        for (int i = 0; i < table.blocks.length; i++) {
            for (int leaf = 0; leaf < table.components[i].layout.leaves().size(); leaf++) {
                if (table.blocks[i].column(leaf) instanceof Object[] references) {
                    checkSpareRows(references, table.size);
                }
            }
        }
    }

    private void checkSpareRows(Object[] references, int size) {
        for (int row = size; row < references.length; row++) {
            Object value = references[row];
            holds(value == null || isFromTemplate.test(value), "no reference lies past a table's size", row);
        }
    }

    private static void holds(boolean condition, String invariant, long subject) {
        if (!condition) {
            throw new AssertionError("broken invariant: " + invariant + " (at " + subject + ")");
        }
    }
}
