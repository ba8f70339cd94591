package dev.phalanx.ecs.internal.index;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** An {@code int} per entity slot, 0 until set. It takes memory only up to the highest slot that was set. */
public final class SlotInts {
    private int[] ordinary = new int[0];
    private int[] local = new int[0];

    /** The live values of the ordinary slots or of the local ones, whichever this is, counted from their first. */
    public int[] arrayOf(int slot) {
        return Ids.isLocalSlot(slot) ? local : ordinary;
    }

    public int get(int slot) {
        int[] values = arrayOf(slot);
        int index = slot & (Ids.FIRST_LOCAL_SLOT - 1);
        return index < values.length ? values[index] : 0;
    }

    public void set(int slot, int value) {
        int[] values = arrayOf(slot);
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

    /** The first slot from this one up that has another value there, or -1. */
    int nextDifference(SlotInts other, int from) {
        int slot = Ids.isLocalSlot(from) ? -1 : nextDifference(ordinary, other.ordinary, from);
        if (slot >= 0) {
            return slot;
        }
        int index = nextDifference(local, other.local, Math.max(0, from - Ids.FIRST_LOCAL_SLOT));
        return index < 0 ? -1 : Ids.FIRST_LOCAL_SLOT + index;
    }

    /** All ordinary slots from this one up hold 0. */
    int ordinaryEnd() {
        return ordinary.length;
    }

    /** The same for local slots. */
    int localEnd() {
        return Ids.FIRST_LOCAL_SLOT + local.length;
    }

    /** Takes over the values of the ordinary slots, and perhaps of the local ones. */
    public void copyFrom(SlotInts source, boolean localToo) {
        ordinary = copy(source.ordinary, ordinary);
        local = localToo ? copy(source.local, local) : local;
    }

    public void trim() {
        trim(slot -> get(slot) != 0);
    }

    /** Drops the values after the last that is needed. */
    public void trim(IntPredicate needed) {
        ordinary = trimmed(ordinary, 0, needed);
        local = trimmed(local, Ids.FIRST_LOCAL_SLOT, needed);
    }

    private static int nextDifference(int[] a, int[] b, int from) {
        int common = Math.min(a.length, b.length);
        int leap = from < common ? Arrays.mismatch(a, from, common, b, from, common) : -1;
        if (leap >= 0) {
            return from + leap;
        }
        int[] longer = a.length > common ? a : b;
        for (int index = Math.max(from, common); index < longer.length; index++) {
            if (longer[index] != 0) {
                return index;
            }
        }
        return -1;
    }

    private static int[] trimmed(int[] values, int firstSlot, IntPredicate needed) {
        int length = values.length;
        while (length > 0 && !needed.test(firstSlot + length - 1)) {
            length--;
        }
        return Arrays.copyOf(values, length);
    }

    private static int[] copy(int[] source, int[] target) {
        if (target.length < source.length) {
            return source.clone();
        }
        System.arraycopy(source, 0, target, 0, source.length);
        Arrays.fill(target, source.length, target.length, 0);
        return target;
    }
}
