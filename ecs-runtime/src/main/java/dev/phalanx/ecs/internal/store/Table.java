package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The entities of one partition that have one set of components, a dense row each.
 *
 * <p>What is spawned inside a loop goes to the table's <em>spawn buffer</em>, a second table that no query sees. So a
 * table neither grows nor replaces its arrays while a loop may be holding them.
 */
public final class Table extends HandleColumns {
    public final int id;
    public final EntityPartition partition;
    public final EntitySlots slots;
    public final TypeMask types;
    public final Component[] components;
    public final ColumnBlock[] blocks;
    /** This table, or the one whose spawn buffer it is. */
    public final Table home;

    public final PendingMoves pending = new PendingMoves();
    public final TableBits bits;
    public final BlockVersions versions = new BlockVersions();
    /** The 64-row words in which a loop may have left write marks. */
    public final BitColumn marked = new BitColumn();

    public long[] entities = new long[0];
    public int size;
    /** Only {@link #hideLastRows} sets it. */
    public int hiddenRows;
    /** Whether the next flush has work here. Until it is set, a loop need not check its rows again. */
    public boolean hasPendingEdits;

    /** What stands for the values that fill the spare rows up to {@link #readyEnd}, or null. */
    public @Nullable Object readyFor;

    public int readyEnd;
    /** How many rows were filled ahead the last time. */
    public int readyRun;
    /** The table's position in the order of first use, or -1. */
    int rank = -1;

    @Nullable
    Table spawnBuffer;

    @Nullable
    Int2ObjectOpenHashMap<Table> neighbours;

    Table(int id, EntityPartition partition, TypeMask types, Component[] components, @Nullable Table home) {
        this.id = id;
        this.partition = partition;
        slots = partition.slots;
        bits = new TableBits(partition);
        this.types = types;
        this.components = components;
        this.home = home == null ? this : home;
        blocks = new ColumnBlock[components.length];
        for (int i = 0; i < components.length; i++) {
            blocks[i] = new ColumnBlock(components[i].layout, 0);
            components[i].publish(this, blocks[i], 0);
        }
    }

    public boolean isSpawnBuffer() {
        return home != this;
    }

    public boolean has(Component component) {
        return types.contains(component.number);
    }

    /** Makes room for more rows, which the caller is about to write. */
    public void reserve(int count) {
        readyFor = null;
        if (count > entities.length - size) {
            grow(count);
        }
    }

    /** Counts rows that have been written after the last one. */
    public void commit(int count) {
        if (size == 0) {
            occupy();
        }
        size += count;
        partition.revision++;
    }

    /** Keeps so many of the last rows from queries while they are being initialised. */
    public void hideLastRows(int count) {
        hiddenRows = count;
        partition.revision++;
    }

    public void truncate(int newSize) {
        for (ColumnBlock block : blocks) {
            block.release(newSize, size);
        }
        bits.clearFrom(newSize);
        versions.truncated(newSize);
        readyFor = null;
        size = newSize;
        partition.revision++;
        if (size == 0 && rank >= 0) {
            partition.setOccupied(this, false);
        }
    }

    private void occupy() {
        if (!isSpawnBuffer()) {
            partition.setOccupied(this, true);
        }
    }

    void trim() {
        readyFor = null;
        resize(size == 0 ? 0 : Math.min(entities.length, Capacity.justOver(size)));
        bits.trim();
        pending.trim();
        marked.trim();
    }

    private void grow(int count) {
        if (count > Capacity.MAX_ROWS - size) {
            throw new IllegalStateException("a table holds at most " + Capacity.MAX_ROWS
                    + " rows, destroyed ones included until the loop ends");
        }
        try {
            resize(entities.length == 0 ? Capacity.justOver(count) : Capacity.atLeast(size + count));
        } catch (OutOfMemoryError noRoomToSpare) {
            // A game that is out of memory must still be able to move its rows, and so to save.
            resize(Math.max(size + count, Capacity.LEAST));
        }
    }

    /** If memory runs out on the way, no block is shorter than the ids, whose length counts as the capacity. */
    private void resize(int capacity) {
        if (capacity < entities.length) {
            entities = Arrays.copyOf(entities, capacity);
        }
        for (int i = 0; i < blocks.length; i++) {
            int old = blocks[i].capacity();
            if (old != capacity) {
                blocks[i].resize(capacity);
                components[i].publish(this, blocks[i], old);
            }
        }
        if (capacity > entities.length) {
            entities = Arrays.copyOf(entities, capacity);
        }
    }
}
