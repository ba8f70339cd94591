package dev.phalanx.ecs.internal.index;

/** Circular lists of slots. Each is known by its first member, or by -1 while it is empty. */
final class SlotRings {
    private static final int EMPTY = -1;

    private final SlotInts nexts = new SlotInts();
    private final SlotInts previous = new SlotInts();

    int next(int slot) {
        return nexts.get(slot);
    }

    int previous(int slot) {
        return previous.get(slot);
    }

    /** Makes a slot the last of a ring, and returns the ring's first. */
    int append(int slot, int first) {
        if (first == EMPTY) {
            join(slot, slot);
            return slot;
        }
        join(previous.get(first), slot);
        join(slot, first);
        return first;
    }

    /** Takes a slot out of a ring, and returns the ring's first. */
    int leave(int slot, int first) {
        int next = next(slot);
        join(previous.get(slot), next);
        nexts.set(slot, 0);
        previous.set(slot, 0);
        return slot != first ? first : next == slot ? EMPTY : next;
    }

    /**
     * Puts a ring's local members among its ordinary ones, each after as many as before, and returns the ring's first.
     */
    int relink(LocalRingMembers locals, int ring, int first) {
        int head = first;
        int last = first == EMPTY ? EMPTY : previous.get(first);
        int ahead = first;
        for (int local = locals.from(ring), passed = 0; local < locals.to(ring); local++) {
            for (; ahead != EMPTY && passed < locals.ordinaryBefore(local); passed++) {
                ahead = ahead == last ? EMPTY : next(ahead);
            }
            int slot = locals.slot(local);
            if (ahead == EMPTY) {
                head = append(slot, head);
            } else {
                append(slot, ahead);
                head = ahead == head ? slot : head;
            }
        }
        return head;
    }

    void copyFrom(SlotRings source, boolean localToo) {
        nexts.copyFrom(source.nexts, localToo);
        previous.copyFrom(source.previous, localToo);
    }

    void trim() {
        nexts.trim();
        previous.trim();
    }

    private void join(int before, int after) {
        nexts.set(before, after);
        previous.set(after, before);
    }
}
