package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.PackedPlaces;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes and finds the tables of one world. */
public final class TableRegistry {
    // 0 is nowhere and 1 is staging.
    private static final int FIRST_ID = 2;

    /** Leaves an id for each table's spawn buffer. */
    public static final int LIMIT = ((1 << PackedPlaces.TABLE_BITS) - FIRST_ID) / 2;

    private final ComponentRegistry components;
    private Table[] byId = new Table[16];
    private int nextId = FIRST_ID;
    private int count;

    TableRegistry(ComponentRegistry components) {
        this.components = components;
    }

    /** Spawn buffers too. */
    public Stream<Table> all() {
        return Arrays.stream(byId, FIRST_ID, nextId);
    }

    /** One more than the highest id. */
    public int idCount() {
        return nextId;
    }

    public Table get(int id) {
        return byId[id];
    }

    public Table of(EntityPartition partition, TypeMask types) {
        Table table = partition.byTypes.get(types);
        if (table == null) {
            requireRoom(1);
            table = create(partition, types, null);
            partition.byTypes.put(types, table);
            count++;
        }
        return table;
    }

    /** Refuses, before any is made, tables that would not all fit. */
    public void requireRoom(EntityPartition partition, Set<TypeMask> wanted) {
        requireRoom(wanted.stream()
                .filter(types -> !partition.byTypes.containsKey(types))
                .count());
    }

    /** The table with the component if this one lacks it, and without it if this one has it. */
    public Table toggling(Table table, Component component) {
        if (table.neighbours == null) {
            table.neighbours = new Int2ObjectOpenHashMap<>(2);
        }
        Table neighbour = table.neighbours.get(component.number);
        if (neighbour == null) {
            neighbour = of(table.partition, table.types.with(component.number, !table.has(component)));
            table.neighbours.put(component.number, neighbour);
        }
        return neighbour;
    }

    public Table spawnBufferOf(Table table) {
        if (table.spawnBuffer == null) {
            table.spawnBuffer = create(table.partition, table.types, table);
        }
        return table.spawnBuffer;
    }

    private void requireRoom(long more) {
        if (count + more > LIMIT) {
            throw new IllegalStateException(
                    "a world has at most " + LIMIT + " tables, one for each set of component types in use;"
                            + " a record with no fields is a bit and makes none");
        }
    }

    private Table create(EntityPartition partition, TypeMask types, @Nullable Table home) {
        if (nextId == byId.length) {
            byId = Arrays.copyOf(byId, nextId * 2);
        }
        int[] numbers = types.numbers();
        Component[] columns = new Component[numbers.length];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = components.numbered(numbers[i]);
        }
        Table table = new Table(nextId, partition, types, columns, home);
        byId[nextId++] = table;
        return table;
    }
}
