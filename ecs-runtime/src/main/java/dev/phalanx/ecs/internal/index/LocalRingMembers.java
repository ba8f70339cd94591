package dev.phalanx.ecs.internal.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Local members of rings that also hold ordinary ones, set aside while those are replaced. */
public final class LocalRingMembers {
    /** Each local member's slot, and then how many ordinary members were before it. */
    private final IntArrayList entries = new IntArrayList();

    /** Where each ring's local members end. */
    private final IntArrayList ends = new IntArrayList();

    public int ringCount() {
        return ends.size();
    }

    public int from(int ring) {
        return ring == 0 ? 0 : to(ring - 1);
    }

    public int to(int ring) {
        return ends.getInt(ring);
    }

    public int slot(int local) {
        return entries.getInt(2 * local);
    }

    public void clear() {
        entries.clear();
        ends.clear();
    }

    int ordinaryBefore(int local) {
        return entries.getInt(2 * local + 1);
    }

    /** Lists the local members of one more ring, and returns its number. */
    int addRing(SlotRings rings, int first) {
        int ordinary = 0;
        int slot = first;
        do {
            if (Ids.isLocalSlot(slot)) {
                entries.add(slot);
                entries.add(ordinary);
            } else {
                ordinary++;
            }
            slot = rings.next(slot);
        } while (slot != first);
        ends.add(entries.size() / 2);
        return ends.size() - 1;
    }
}
