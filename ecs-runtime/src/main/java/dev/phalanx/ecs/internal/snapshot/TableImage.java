package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.PastRows;
import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one table at some moment: a copy, or the table's own arrays on loan. */
public final class TableImage implements PastRows {
    public final Table table;

    /** In the order of the table's components. */
    public final ColumnBlock[] blocks;

    public long[] entities = new long[0];
    public int size;

    /** The first {@link #bitCount} of both are in use. */
    private final List<Bit> bits = new ArrayList<>();

    private final List<BitColumn> bitColumns = new ArrayList<>();
    private int bitCount;

    TableImage(Table table) {
        this.table = table;
        blocks = Arrays.stream(table.components)
                .map(component -> new ColumnBlock(component.layout, 0))
                .toArray(ColumnBlock[]::new);
    }

    public int bitCount() {
        return bitCount;
    }

    public Bit bit(int index) {
        return bits.get(index);
    }

    public BitColumn rowsOf(int index) {
        return bitColumns.get(index);
    }

    /** The rows that have a marker or one of the store's own bits, or null if none has. */
    public @Nullable BitColumn find(int number) {
        for (int i = 0; i < bitCount; i++) {
            if (bit(i).label == null && bit(i).number == number) {
                return rowsOf(i);
            }
        }
        return null;
    }

    public boolean hasBit(int number, int row) {
        BitColumn rows = find(number);
        return rows != null && rows.get(row);
    }

    @Override
    public boolean has(Component component, int row) {
        return component.marker ? hasBit(component.bit, row) : table.has(component);
    }

    @Override
    public ColumnBlock block(Component component) {
        int index = 0;
        while (table.components[index] != component) {
            index++;
        }
        return blocks[index];
    }

    /** Whether the table still has these entities in these rows, of which there are at most 64. */
    boolean hasSameEntities(int word) {
        int to = Math.min(size, (word + 1) << 6);
        return to == Math.min(table.size, (word + 1) << 6)
                && to > word << 6
                && Arrays.equals(entities, word << 6, to, table.entities, word << 6, to);
    }

    public void addBit(Bit bit, BitColumn rows) {
        if (bitCount == bits.size()) {
            bits.add(bit);
            bitColumns.add(rows);
        }
        bits.set(bitCount, bit);
        bitColumns.set(bitCount++, rows);
    }

    /** An image that has borrowed must never copy. */
    void borrow(Bits numbering) {
        size = table.size;
        entities = table.entities;
        System.arraycopy(table.blocks, 0, blocks, 0, blocks.length);
        takeBits(numbering, false);
    }

    void copy(Bits numbering, SnapshotCopier copier) {
        if (table.size > entities.length) {
            entities = new long[Capacity.atLeast(table.size)];
        }
        System.arraycopy(table.entities, 0, entities, 0, table.size);
        for (int i = 0; i < blocks.length; i++) {
            if (blocks[i].capacity() < table.size) {
                blocks[i].resize(entities.length);
            }
            blocks[i].release(Math.min(size, table.size), size);
            table.blocks[i].copyTo(0, blocks[i], 0, table.size);
        }
        size = table.size;
        for (int i = 0; i < blocks.length; i++) {
            copier.copyRows(table.components[i], blocks[i], 0, size);
        }
        takeBits(numbering, true);
    }

    /** Lets go of the objects in a copy. */
    void release() {
        for (ColumnBlock block : blocks) {
            block.release(0, size);
        }
        forget();
    }

    /** Makes it an image with no rows. */
    void forget() {
        size = 0;
        bitCount = 0;
    }

    private void takeBits(Bits numbering, boolean copying) {
        bitCount = 0;
        for (int i = 0; i < table.bits.columnCount(); i++) {
            BitColumn live = table.bits.find(table.bits.numberOf(i));
            if (live != null) {
                BitColumn own = !copying ? live : bitCount < bits.size() ? rowsOf(bitCount) : new BitColumn();
                if (copying) {
                    own.copyFrom(live);
                }
                addBit(numbering.numbered(table.bits.numberOf(i)), own);
            }
        }
    }
}
