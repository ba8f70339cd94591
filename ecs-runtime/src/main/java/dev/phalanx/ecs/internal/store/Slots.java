package dev.phalanx.ecs.internal.store;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One range of the entity index: a place per slot. Free slots form a stack, linked through their row bits. */
public final class Slots {
    private final int first;
    private long[] places = new long[0];
    private int used;
    private int alive;
    private int retired;
    /** The top of the free stack plus one, or 0. */
    private int free;

    Slots(int first) {
        this.first = first;
    }

    public int alive() {
        return alive;
    }

    /** How many slots have ever been handed out. */
    public int used() {
        return used;
    }

    /** The living entity at an index of this range, or 0. */
    public long entityAt(int index) {
        long word = word(index);
        return Places.table(word) == 0 ? 0 : Ids.of(Places.generation(word), first + index);
    }

    /** The generation of a slot's entity, or of its next one if it is free; 0 if it is retired. */
    public int generationAt(int index) {
        return Places.generation(word(index));
    }

    /** The free slots, in the order that they will be reused. */
    public int[] freeSlots() {
        return IntStream.iterate(free, link -> link != 0, link -> Places.row(places[link - 1]))
                .map(link -> first + link - 1)
                .toArray();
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

    public boolean hasFreeSlot() {
        return free != 0;
    }

    /** Takes the slot that was freed last. */
    public long reuse(int table, int row) {
        int index = free - 1;
        long[] words = places;
        long next = words[index];
        free = Places.row(next);
        alive++;
        int generation = Places.generation(next);
        words[index] = Places.of(generation, table, row);
        return Ids.of(generation, first + index);
    }

    private void addFreeSlot() {
        if (used == places.length) {
            requireRoom(1);
            places = Arrays.copyOf(places, Capacity.atLeast(used + 1));
        }
        places[used] = Places.of(1, 0, 0) | Places.UNSETTLED;
        free = ++used;
    }

    public void release(long entity) {
        int index = Ids.slot(entity) - first;
        int generation = Ids.generation(entity);
        alive--;
        if (generation < Places.LAST_GENERATION) {
            places[index] = Places.of(generation + 1, 0, free) | Places.UNSETTLED;
            free = index + 1;
        } else {
            places[index] = Places.UNSETTLED;
            retired++;
        }
    }

    public void settle(long entity, int table, int row) {
        places[Ids.slot(entity) - first] = Places.of(Ids.generation(entity), table, row);
    }

    public void settleAll(long[] entities, int table, int from, int to) {
        long[] words = places;
        for (int row = from; row < to; row++) {
            words[Ids.slot(entities[row]) - first] = Places.of(Ids.generation(entities[row]), table, row);
        }
    }

    public void unsettle(long entity, long place) {
        places[Ids.slot(entity) - first] = place | Places.UNSETTLED;
    }

    /** The live index, for a caller that cannot afford a call. */
    public long[] places() {
        return places;
    }

    /** The place of a living entity of this range that has no move pending; otherwise nowhere. */
    public long settledPlace(long entity) {
        long word = word(Ids.slot(entity) - first);
        return Places.isSettled(word, entity) ? word : Places.NOWHERE;
    }

    /** The word at an index of this range, or nowhere for an index outside it. */
    long word(int index) {
        long[] words = places;
        return index >= 0 && index < words.length ? words[index] : Places.NOWHERE;
    }
}
