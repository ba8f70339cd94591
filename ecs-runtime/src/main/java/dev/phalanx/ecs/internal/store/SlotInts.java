package dev.phalanx.ecs.internal.store;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** An {@code int} per entity slot, 0 until set. It takes memory only up to the highest slot that was set. */
public final class SlotInts {
    private int[] ordinary = new int[0];
    private int[] local = new int[0];

    public int get(int slot) {
        int[] values = Ids.isLocalSlot(slot) ? local : ordinary;
        int index = slot & (Ids.FIRST_LOCAL_SLOT - 1);
        return index < values.length ? values[index] : 0;
    }

    public void set(int slot, int value) {
        int[] values = Ids.isLocalSlot(slot) ? local : ordinary;
        int index = slot & (Ids.FIRST_LOCAL_SLOT - 1);
        if (index >= values.length) {
            if (value == 0) {
                return;
            }
            values = Arrays.copyOf(values, Capacity.atLeast(index + 1));
            if (Ids.isLocalSlot(slot)) {
                local = values;
            } else {
                ordinary = values;
            }
        }
        values[index] = value;
    }

    public void trim() {
        trim(slot -> get(slot) != 0);
    }

    /** Drops the values after the last that is needed. */
    public void trim(IntPredicate needed) {
        ordinary = trimmed(ordinary, 0, needed);
        local = trimmed(local, Ids.FIRST_LOCAL_SLOT, needed);
    }

    private static int[] trimmed(int[] values, int firstSlot, IntPredicate needed) {
        int length = values.length;
        while (length > 0 && !needed.test(firstSlot + length - 1)) {
            length--;
        }
        return Arrays.copyOf(values, length);
    }
}
