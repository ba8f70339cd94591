package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.index.EntitySlots;
import java.util.Objects;

/** A live view of how a world hands out ordinary ids. */
public final class IdIndex {
    private final EntitySlots slots;

    IdIndex(EntitySlots slots) {
        this.slots = slots;
    }

    /** How many slots have been used. They are numbered from 0. */
    public int slotCount() {
        return slots.used();
    }

    /** The living entity in a slot, or {@link Entity#NONE}. */
    public long entityAt(int slot) {
        return slots.entityAt(Objects.checkIndex(slot, slots.used()));
    }

    /** The generation of a slot's entity, or of its next if it is free; 0 if the slot is retired. */
    public int generationAt(int slot) {
        return slots.generationAt(Objects.checkIndex(slot, slots.used()));
    }

    /** The free slots in the order that they will be reused, in a new array. */
    public int[] freeSlots() {
        return slots.freeSlots();
    }
}
