package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.type.Block;
import dev.phalanx.ecs.internal.type.Layout;
import dev.phalanx.ecs.internal.type.Leaf;
import dev.phalanx.ecs.internal.type.RowCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One component type in one world: its number, and its columns in every table that has it. */
public final class Component {
    /** Also the number of a marker's bit. */
    public final int number;

    public final Layout layout;
    public final RowCodec codec;
    public final boolean marker;

    /** Whether some entity has lost this component since the last flush. */
    public boolean removalPending;

    private @Nullable Block[] blocks = new Block[0];
    /** Per field, that field's column in each table: what field handles index. */
    private final Object[][] columnsByTable;
    /** Per table, a byte per row that handles set when they write. Null while nobody watches. */
    private byte @Nullable [][] marks;

    private final List<Runnable> observers = new ArrayList<>();

    /** The values that were added since the last flush. */
    final Block staged;

    int stagedCount;

    Component(int number, Layout layout) {
        this.number = number;
        this.layout = layout;
        codec = layout.codec();
        marker = layout.isMarker();
        staged = new Block(layout, 0);
        columnsByTable =
                layout.leaves().stream().map(leaf -> leaf.kind().newColumns(0)).toArray(Object[][]::new);
    }

    public String name() {
        return layout.name();
    }

    public @Nullable Block findBlock(int table) {
        @Nullable Block[] byTable = blocks;
        return table >= 0 && table < byTable.length ? byTable[table] : null;
    }

    public Block block(int table) {
        return Objects.requireNonNull(blocks[table]);
    }

    public Object read(long place) {
        return marker ? markerValue() : codec.read(block(Places.table(place)), Places.row(place));
    }

    public Object markerValue() {
        return codec.read(staged, 0);
    }

    public Object[] columnsByTable(Leaf leaf) {
        return columnsByTable[leaf.index()];
    }

    public byte @Nullable [][] marks() {
        return marks;
    }

    /** Calls back whenever {@link #columnsByTable} or {@link #marks} would give another array. */
    public void observe(Runnable observer) {
        observers.add(observer);
    }

    public void setMarking(boolean marking) {
        if (marking == (marks != null)) {
            return;
        }
        marks = marking ? new byte[blocks.length][] : null;
        for (int table = 0; table < blocks.length; table++) {
            sizeMarks(table);
        }
        observers.forEach(Runnable::run);
    }

    /** Takes note of a block that is new or has grown. */
    void publish(int table, Block block) {
        if (table >= blocks.length) {
            int length = Math.max(table + 1, blocks.length * 2);
            blocks = Arrays.copyOf(blocks, length);
            Arrays.setAll(columnsByTable, leaf -> Arrays.copyOf(columnsByTable[leaf], length));
            marks = marks == null ? null : Arrays.copyOf(marks, length);
            observers.forEach(Runnable::run);
        }
        blocks[table] = block;
        for (int leaf = 0; leaf < columnsByTable.length; leaf++) {
            columnsByTable[leaf][table] = block.column(leaf);
        }
        sizeMarks(table);
    }

    private void sizeMarks(int table) {
        Block block = blocks[table];
        if (marks != null && block != null) {
            byte[] old = marks[table];
            marks[table] = old == null ? new byte[block.capacity()] : Arrays.copyOf(old, block.capacity());
        }
    }
}
