package dev.phalanx.bench.history;

import dev.phalanx.bench.common.BareColumns;
import java.util.Arrays;

/** Copies the bytes that a snapshot holds: per entity four floats, its id, and its word in the index. */
final class BareSnapshots extends BareKeeping {
    private final long[] index = ids.clone();
    private final long[] keptIds = ids.clone();
    private final long[] keptIndex = ids.clone();
    private final float[][] keptColumns =
            Arrays.stream(columns).map(column -> BareColumns.column(ids.length)).toArray(float[][]::new);
    private int keptSize;

    BareSnapshots(int entities) {
        super(entities);
    }

    @Override
    public void keep() {
        keptSize = world.size;
        System.arraycopy(ids, 0, keptIds, 0, keptSize);
        for (int i = 0; i < columns.length; i++) {
            System.arraycopy(columns[i], 0, keptColumns[i], 0, keptSize);
        }
        System.arraycopy(index, 0, keptIndex, 0, keptSize);
    }

    @Override
    public void bringBack() {
        world.size = keptSize;
        System.arraycopy(keptIds, 0, ids, 0, keptSize);
        for (int i = 0; i < columns.length; i++) {
            System.arraycopy(keptColumns[i], 0, columns[i], 0, keptSize);
        }
        System.arraycopy(keptIndex, 0, index, 0, keptSize);
    }
}
