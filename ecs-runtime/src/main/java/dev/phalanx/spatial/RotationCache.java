package dev.phalanx.spatial;

import dev.phalanx.ecs.Entities;
import dev.phalanx.ecs.Entity;

/**
 * The cosine and sine of each entity's last rotation. An entry is used only for the very angle that it holds, so none
 * can be stale. The table grows only when entities keep taking each other's entries.
 */
final class RotationCache {
    private final Entities world;

    /** Two for each entry: its entity's slot and its angle's bits, and then the result. */
    private long[] entries = new long[2 * 8];

    private int evictions;

    RotationCache(Entities world) {
        this.world = world;
    }

    /** What {@link Rotations#of} gives. */
    long of(long entity, float angle) {
        if (angle == 0) {
            return Rotations.NONE;
        }
        int slot = Entity.slot(entity);
        long[] table = entries;
        int at = 2 * slot & (table.length - 1);
        return (int) table[at] == Float.floatToRawIntBits(angle) ? table[at + 1] : replace(at, slot, angle);
    }

    private long replace(int at, int slot, float angle) {
        long result = Rotations.of(angle);
        boolean evicts = entries[at] != 0 && (int) (entries[at] >>> 32) != slot;
        entries[at] = (long) slot << 32 | Integer.toUnsignedLong(Float.floatToRawIntBits(angle));
        entries[at + 1] = result;
        if (evicts && ++evictions > entries.length / 4) {
            evictions = 0;
            if (entries.length / 2 < world.size()) {
                entries = new long[2 * entries.length];
            }
        }
        return result;
    }
}
