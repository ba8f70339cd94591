package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.LeafField;
import dev.phalanx.ecs.internal.type.RowCodec;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One component type in one world: its number, and its columns in every table that has it. */
public final class Component {
    public static final int NO_TABLE = -1;

    public final int number;
    /** The number of a marker's bit. */
    public final int bit;

    public final ComponentLayout layout;
    public final RowCodec codec;
    public final boolean marker;

    /** The number of its first column among those of all components. */
    public final int firstField;

    public final StagedValues staging;
    public final EditFastPaths fastPaths;

    /** How often a game names it by its class, in calls such as {@code world.get}. */
    public final CallRate useByClass = new CallRate();

    /** The id of the thread that is running a system which has declared that it writes this component, or 0. */
    public long declaredWriter;

    /** Whether some entity has gained or lost this component since the last flush. */
    boolean inTransit;
    /** Whether a hook waits for it to come or go. */
    public boolean hooked;

    /**
     * Whether it is, or may hold, an object for a hook to free, so that a replacement may be a removal and an addition.
     */
    public boolean swapsAreHooked;

    private final ComponentRegistry registry;
    private final List<LeafField> leaves;
    private final List<Table> tables = new ArrayList<>();
    private @Nullable ColumnBlock[] blocks = new ColumnBlock[0];
    /** Per field, that field's column in each table: what handles index when they are given an id. */
    private final Object[][] columnsByTable;
    /** Per field, its number in {@link HandleColumns}, or -1 while it has no handle. */
    private final int[] handleNumbers;

    private final List<Runnable> observers = new ArrayList<>();
    private boolean watched;

    private long totalCapacity;
    private int mainTable = NO_TABLE;
    private ColumnBlock mainBlock;
    private int markNumber;
    private int mapperNumber = -1;
    private int addHooks;
    private int removeHooks;
    private int watchers;

    Component(ComponentRegistry registry, int number, ComponentLayout layout, int bit) {
        this.bit = bit;
        this.registry = registry;
        this.number = number;
        this.layout = layout;
        codec = layout.codec();
        marker = layout.isMarker();
        leaves = layout.leaves();
        firstField = registry.numberFields(leaves.size());
        staging = new StagedValues(this);
        fastPaths = new EditFastPaths(registry.store, this);
        mainBlock = staging.block;
        columnsByTable = new Object[leaves.size()][];
        for (LeafField leaf : leaves) {
            columnsByTable[leaf.index()] =
                    (Object[]) Array.newInstance(leaf.type().arrayType(), 0);
        }
        handleNumbers = new int[leaves.size()];
        Arrays.fill(handleNumbers, -1);
    }

    public String name() {
        return layout.name();
    }

    @Override
    public String toString() {
        return name();
    }

    /** Counts a hook that has been added, with 1, or taken out, with -1. */
    public void countHook(boolean onAdd, int change) {
        registry.noteRevision();
        addHooks += onAdd ? change : 0;
        removeHooks += onAdd ? 0 : change;
        hooked = addHooks + removeHooks > 0;
        swapsAreHooked = layout.type().isRecord()
                ? removeHooks > 0 && leaves.stream().anyMatch(registry.store.values::mayHoldObjects)
                : hooked;
    }

    public @Nullable ColumnBlock findBlock(int table) {
        @Nullable ColumnBlock[] byTable = blocks;
        return table >= 0 && table < byTable.length ? byTable[table] : null;
    }

    /** By table, the live array. */
    public @Nullable ColumnBlock[] blocks() {
        return blocks;
    }

    public ColumnBlock block(int table) {
        return Objects.requireNonNull(blocks[table]);
    }

    public Object read(long place) {
        return marker ? markerValue() : codec.read(block(PackedPlaces.table(place)), PackedPlaces.row(place));
    }

    public Object markerValue() {
        return codec.read(staging.block, 0);
    }

    public Object[] columnsByTable(int leaf) {
        return columnsByTable[leaf];
    }

    /**
     * The table that has room for nearly all entities with this component, if there is one. No result depends on it.
     */
    public int mainTable() {
        return mainTable;
    }

    /** Its block in the {@link #mainTable}, if there is one. */
    public ColumnBlock mainBlock() {
        return mainBlock;
    }

    /** The field's number in every table's {@link HandleColumns}. */
    public int handleNumber(LeafField leaf) {
        if (handleNumbers[leaf.index()] < 0) {
            handleNumbers[leaf.index()] = registry.nextHandleNumber(leaf.kind());
            tables.forEach(this::expose);
        }
        return handleNumbers[leaf.index()];
    }

    /** Its index in every table's {@link HandleColumns#mapped}. */
    public int mapperNumber() {
        if (mapperNumber < 0) {
            mapperNumber = registry.nextMapperNumber();
            tables.forEach(this::expose);
        }
        return mapperNumber;
    }

    /** Its number among a table's marks; 0 while it is not watched. */
    public int markNumber() {
        return watched ? markNumber : 0;
    }

    /** Counts a watch of its writes that has begun, with 1, or ended, with -1. */
    public void countWatch(int change) {
        watchers += change;
        boolean wanted = watchers > 0;
        if (wanted != watched) {
            registry.noteRevision();
            watched = wanted;
            markNumber = markNumber == 0 ? registry.nextMarkNumber() : markNumber;
            tables.forEach(table ->
                    table.sizeMarks(markNumber, wanted ? block(table.id).capacity() : 0));
            notifyObservers();
        }
    }

    /**
     * Calls back whenever {@link #columnsByTable}, {@link #mainTable} or {@link #markNumber} would give something else.
     */
    public void observe(Runnable observer) {
        observers.add(observer);
    }

    /** Takes note of a table's block when it is new or has been resized. */
    void publish(Table table, ColumnBlock block, int oldCapacity) {
        if (findBlock(table.id) == null) {
            tables.add(table);
        }
        publish(table.id, block);
        chooseMainTable(table.id, oldCapacity, block.capacity());
        expose(table);
        if (watched) {
            table.sizeMarks(markNumber, block.capacity());
        }
    }

    void publish(int table, ColumnBlock block) {
        registry.noteRevision();
        if (table >= blocks.length) {
            int length = Math.max(table + 1, blocks.length * 2);
            blocks = Arrays.copyOf(blocks, length);
            for (int leaf = 0; leaf < columnsByTable.length; leaf++) {
                columnsByTable[leaf] = Arrays.copyOf(columnsByTable[leaf], length);
            }
            notifyObservers();
        }
        blocks[table] = block;
        for (int leaf = 0; leaf < columnsByTable.length; leaf++) {
            columnsByTable[leaf][table] = block.column(leaf);
        }
    }

    private void expose(Table table) {
        if (mapperNumber >= 0) {
            table.expose(mapperNumber, block(table.id));
        }
        for (LeafField leaf : leaves) {
            if (handleNumbers[leaf.index()] >= 0) {
                Object column = block(table.id).column(leaf.index());
                table.expose(leaf.kind(), handleNumbers[leaf.index()], column);
            }
        }
    }

    private void chooseMainTable(int table, int oldCapacity, int capacity) {
        totalCapacity += capacity - oldCapacity;
        int before = mainTable;
        int largest = before != NO_TABLE && block(before).capacity() > capacity ? before : table;
        mainTable = block(largest).capacity() > totalCapacity * 15 / 16 ? largest : NO_TABLE;
        mainBlock = block(largest);
        if (mainTable != before || mainTable == table) {
            notifyObservers();
        }
    }

    private void notifyObservers() {
        for (Runnable observer : observers) {
            observer.run();
        }
    }
}
