package dev.phalanx.ecs.internal.index;

import java.util.Arrays;

/** One range of the entity index: a place per slot. Free slots form a stack, linked through their row bits. */
public final class EntitySlots {
    private final int first;
    private long[] places = new long[0];
    private int used;
    private int alive;
    private int retired;
    private long endings;
    /** The top of the free stack plus one, or 0. */
    private int free;

    public EntitySlots(int first) {
        this.first = first;
    }

    public int alive() {
        return alive;
    }

    /** It rises whenever an entity may have ceased to live. */
    public long endings() {
        return endings;
    }

    /** How many slots have ever been handed out. */
    public int used() {
        return used;
    }

    /** The living entity at an index of this range, or 0. */
    public long entityAt(int index) {
        long word = word(index);
        return PackedPlaces.table(word) == 0 ? 0 : Ids.of(PackedPlaces.generation(word), first + index);
    }

    /** The generation of a slot's entity, or of its next one if it is free; 0 if it is retired. */
    public int generationAt(int index) {
        return PackedPlaces.generation(word(index));
    }

    /** The free slots, in the order that they will be reused. */
    public int[] freeSlots() {
        int[] slots = new int[freeCount()];
        for (int i = 0, index = firstFree(); i < slots.length; i++, index = freeAfter(index)) {
            slots[i] = first + index;
        }
        return slots;
    }

    public int freeCount() {
        return used - alive - retired;
    }

    public int retiredCount() {
        return retired;
    }

    /** The index of the free slot that is reused next, or -1. */
    public int firstFree() {
        return free - 1;
    }

    public int freeAfter(int index) {
        return PackedPlaces.row(places[index]) - 1;
    }

    /** The ids that the next so many spawns will get. */
    public long[] nextIds(int count) {
        long[] ids = new long[count];
        int fresh = used;
        for (int i = 0, index = firstFree(); i < count; i++) {
            ids[i] = index < 0 ? Ids.of(1, first + fresh++) : Ids.of(generationAt(index), first + index);
            index = index < 0 ? index : freeAfter(index);
        }
        return ids;
    }

    /** The place of a living entity of this range, or nowhere. */
    public long findPlace(long entity) {
        long word = word(Ids.slot(entity) - first);
        return PackedPlaces.isOf(word, entity) ? word : PackedPlaces.NOWHERE;
    }

    public void reserve(int slots) {
        if (slots > places.length) {
            places = Arrays.copyOf(places, used == 0 ? Capacity.justOver(slots) : Capacity.atLeast(slots));
        }
    }

    public void copyFrom(EntitySlots source) {
        endings++;
        reserve(source.used);
        System.arraycopy(source.places, 0, places, 0, source.used);
        Arrays.fill(places, source.used, Math.max(used, source.used), PackedPlaces.NOWHERE);
        used = source.used;
        alive = source.alive;
        retired = source.retired;
        free = source.free;
    }

    /** The ordinary range with these words. {@code firstFree} is an index, or -1. */
    static EntitySlots over(long[] places, int used, int alive, int retired, int firstFree) {
        EntitySlots slots = new EntitySlots(0);
        slots.places = places;
        slots.used = used;
        slots.alive = alive;
        slots.retired = retired;
        slots.free = firstFree + 1;
        return slots;
    }

    /** Refuses, before anything has changed, a spawn that would not fit. */
    public void requireRoom(long count) {
        if (count > Capacity.MAX_ROWS - alive - retired) {
            throw new IllegalStateException("cannot spawn " + count + " more: a world holds at most "
                    + Capacity.MAX_ROWS + " entities, and has " + alive);
        }
    }

    public long allocate(int table, int row) {
        if (free == 0) {
            addFreeSlot();
        }
        return reuse(table, row);
    }

    /** Gives a range of rows the ids that {@link #allocate} would, one after the other. There must be room. */
    public void allocateAll(long[] entities, int table, int from, int to) {
        int row = from;
        for (; row < to && free != 0; row++) {
            entities[row] = reuse(table, row);
        }
        int fresh = to - row;
        reserve(used + fresh);
        long[] words = places;
        long place = PackedPlaces.of(1, table, row);
        long entity = Ids.of(1, first + used);
        for (int i = 0, index = used; i < fresh; i++) {
            words[index + i] = place + i;
            entities[row + i] = entity + i;
        }
        used += fresh;
        alive += fresh;
    }

    public boolean hasFreeSlot() {
        return free != 0;
    }

    /** Takes the slot that was freed last. */
    public long reuse(int table, int row) {
        int index = free - 1;
        long[] words = places;
        long next = words[index];
        free = PackedPlaces.row(next);
        alive++;
        int generation = PackedPlaces.generation(next);
        words[index] = PackedPlaces.of(generation, table, row);
        return Ids.of(generation, first + index);
    }

    private void addFreeSlot() {
        if (used == places.length) {
            requireRoom(1);
            places = Arrays.copyOf(places, Capacity.atLeast(used + 1));
        }
        places[used] = PackedPlaces.of(1, 0, 0) | PackedPlaces.UNSETTLED;
        free = ++used;
    }

    public void release(long entity) {
        int index = Ids.slot(entity) - first;
        int generation = Ids.generation(entity);
        alive--;
        endings++;
        if (generation < PackedPlaces.LAST_GENERATION) {
            places[index] = PackedPlaces.of(generation + 1, 0, free) | PackedPlaces.UNSETTLED;
            free = index + 1;
        } else {
            places[index] = PackedPlaces.UNSETTLED;
            retired++;
        }
    }

    public void settle(long entity, int table, int row) {
        places[Ids.slot(entity) - first] = PackedPlaces.of(Ids.generation(entity), table, row);
    }

    public void settleAll(long[] entities, int table, int from, int to) {
        long[] words = places;
        for (int row = from; row < to; row++) {
            words[Ids.slot(entities[row]) - first] = PackedPlaces.of(Ids.generation(entities[row]), table, row);
        }
    }

    public void unsettle(long entity, long place) {
        places[Ids.slot(entity) - first] = place | PackedPlaces.UNSETTLED;
    }

    /** The live index, for a caller that cannot afford a call. */
    public long[] places() {
        return places;
    }

    /** The place of a living entity of this range that has no move pending; otherwise nowhere. */
    public long settledPlace(long entity) {
        long word = word(Ids.slot(entity) - first);
        return PackedPlaces.isSettled(word, entity) ? word : PackedPlaces.NOWHERE;
    }

    /** The word at an index of this range, or nowhere for an index outside it. */
    public long word(int index) {
        return PackedPlaces.wordAt(places, index);
    }
}
