package dev.phalanx.ecs.internal.index;

/** Makes an index of ordinary entities from lists in which each slot must occur once. */
public final class EntitySlotsBuilder {
    private final long[] places;
    private int alive;
    private int retired;
    private int firstFree = -1;

    /** As many slots must then be added. */
    public EntitySlotsBuilder(int slots) {
        places = new long[slots];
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
            if (slot < 0 || slot >= words.length || words[slot] != 0 || !isGeneration(generation)) {
                return row;
            }
            words[slot] = PackedPlaces.of(generation, table, row);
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
        places[slot] = PackedPlaces.of(Ids.generation(nextId), 0, firstFree + 1) | PackedPlaces.UNSETTLED;
        firstFree = slot;
        return true;
    }

    public boolean addRetired(int slot) {
        if (!isVacant(slot)) {
            return false;
        }
        places[slot] = PackedPlaces.UNSETTLED;
        retired++;
        return true;
    }

    public EntitySlots build() {
        return EntitySlots.over(places, places.length, alive, retired, firstFree);
    }

    private boolean isVacant(int slot) {
        return slot >= 0 && slot < places.length && places[slot] == 0;
    }

    private static boolean isGeneration(int generation) {
        return generation >= 1 && generation <= PackedPlaces.LAST_GENERATION;
    }
}
