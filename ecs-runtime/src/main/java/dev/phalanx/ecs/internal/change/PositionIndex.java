package dev.phalanx.ecs.internal.change;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * Maps entities to positions in a list, and gives -1 for the others. It shrinks only when it is trimmed, since a watch
 * empties and refills it in every step.
 */
final class PositionIndex extends Long2IntOpenHashMap {
    private static final long serialVersionUID = 1;

    private boolean trimming;

    PositionIndex() {
        defaultReturnValue(-1);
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
