package dev.phalanx.ecs.internal.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes an index of ordinary entities from lists in which each slot must occur once. */
public final class SlotsBuilder {
    private final long[] places;
    private final int slots;
    private int alive;
    private int retired;
    private int firstFree = -1;

    /** As many slots must then be added. {@code spare} gives up its array, if that fits. */
    public SlotsBuilder(int slots, @Nullable Slots spare) {
        this.slots = slots;
        if (spare != null && spare.places().length >= slots && spare.places().length / 2 <= slots) {
            places = spare.places();
            Arrays.fill(places, 0);
        } else {
            places = new long[slots];
        }
    }

    public static boolean isOrdinaryId(long entity) {
        return Ids.slot(entity) >= 0 && Ids.slot(entity) < Capacity.MAX_ROWS && isGeneration(Ids.generation(entity));
    }

    /** Returns the first row whose id is out of range or in a slot that is taken, or -1. */
    public int addRows(long[] entities, int count, int table) {
        long[] words = places;
        for (int row = 0; row < count; row++) {
            int slot = Ids.slot(entities[row]);
            int generation = Ids.generation(entities[row]);
            if (slot < 0 || slot >= slots || words[slot] != 0 || !isGeneration(generation)) {
                return row;
            }
            words[slot] = Places.of(generation, table, row);
        }
        alive += count;
        return -1;
    }

    /** Puts a slot on top of the free stack, and tells whether the id was fit for that. */
    public boolean addFree(long nextId) {
        int slot = Ids.slot(nextId);
        if (!isVacant(slot) || !isGeneration(Ids.generation(nextId))) {
            return false;
        }
        places[slot] = Places.of(Ids.generation(nextId), 0, firstFree + 1) | Places.UNSETTLED;
        firstFree = slot;
        return true;
    }

    public boolean addRetired(int slot) {
        if (!isVacant(slot)) {
            return false;
        }
        places[slot] = Places.UNSETTLED;
        retired++;
        return true;
    }

    public Slots build() {
        return Slots.over(places, slots, alive, retired, firstFree);
    }

    private boolean isVacant(int slot) {
        return slot >= 0 && slot < slots && places[slot] == 0;
    }

    private static boolean isGeneration(int generation) {
        return generation >= 1 && generation <= Places.LAST_GENERATION;
    }
}
