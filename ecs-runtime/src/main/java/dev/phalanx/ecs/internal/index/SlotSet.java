package dev.phalanx.ecs.internal.index;

/** A set of entity slots, walked in rising order. */
public final class SlotSet {
    private final BitColumn ordinary = new BitColumn();
    private final BitColumn local = new BitColumn();

    public int size() {
        return ordinary.count() + local.count();
    }

    public boolean contains(int slot) {
        return bitsOf(slot).get(slot & (Ids.FIRST_LOCAL_SLOT - 1));
    }

    public void set(int slot, boolean member) {
        bitsOf(slot).set(slot & (Ids.FIRST_LOCAL_SLOT - 1), member);
    }

    /** The first member from this slot up, or -1. */
    public int next(int from) {
        int found = Ids.isLocalSlot(from) ? -1 : ordinary.next(from);
        if (found >= 0) {
            return found;
        }
        found = local.next(Math.max(0, from - Ids.FIRST_LOCAL_SLOT));
        return found < 0 ? -1 : Ids.FIRST_LOCAL_SLOT + found;
    }

    /** The live set of the ordinary slots. */
    public BitColumn ordinary() {
        return ordinary;
    }

    public void clear() {
        ordinary.clearAll();
        local.clearAll();
    }

    public void trim() {
        ordinary.trim();
        local.trim();
    }

    /** The live set of the ordinary slots or of the local ones, whichever this is, counted from their first. */
    public BitColumn bitsOf(int slot) {
        return Ids.isLocalSlot(slot) ? local : ordinary;
    }
}
