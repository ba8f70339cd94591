package dev.phalanx.ecs.internal.change;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * Maps entities to positions in a list, and gives -1 for the others. It shrinks only when it is trimmed, since a watch
 * empties and refills it in every step.
 */
final class PositionIndex extends Long2IntOpenHashMap {
    private static final long serialVersionUID = 1;

    /** Removing one key takes about as long as sweeping so many slots. */
    private static final int SLOTS_A_REMOVAL = 32;

    private boolean trimming;

    PositionIndex() {
        defaultReturnValue(-1);
    }

    /** Empties the map, given all of its keys. A table that was once far larger is not swept. */
    void clear(LongArrayList entities) {
        if (size() >= n / SLOTS_A_REMOVAL) {
            clear();
            return;
        }
        for (int i = 0; i < entities.size(); i++) {
            remove(entities.getLong(i));
        }
    }

    @Override
    public boolean trim() {
        trimming = true;
        try {
            return super.trim();
        } finally {
            trimming = false;
        }
    }

    @Override
    protected void rehash(int tableSize) {
        if (trimming || tableSize > n) {
            super.rehash(tableSize);
        }
    }
}
