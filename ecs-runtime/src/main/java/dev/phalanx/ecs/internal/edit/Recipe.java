package dev.phalanx.ecs.internal.edit;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TypeMask;
import dev.phalanx.ecs.internal.type.Block;
import dev.phalanx.ecs.internal.type.RowCodec;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A list of component types resolved for spawning. Recipes form a tree by their next type. */
public final class Recipe {
    final int[] markers;

    private final Component[] components;

    private final Store store;
    private final TypeMask types;
    private final IdentityHashMap<Class<?>, Recipe> longer = new IdentityHashMap<>(2);
    private final Class<?>[] classes;
    private final RowCodec[] codecs;
    /** Per component, its block in the table that was written last; null for a marker. */
    private final @Nullable Block[] blocks;

    private @Nullable Table written;
    private @Nullable Table ordinaryTable;
    private @Nullable Table localTable;

    public Recipe(Store store) {
        this(store, new Component[0], TypeMask.EMPTY);
    }

    private Recipe(Store store, Component[] components, TypeMask types) {
        this.store = store;
        this.components = components;
        this.types = types;
        classes = Arrays.stream(components)
                .map(component -> component.layout.type())
                .toArray(Class<?>[]::new);
        codecs = Arrays.stream(components).map(component -> component.codec).toArray(RowCodec[]::new);
        blocks = new Block[components.length];
        markers = Arrays.stream(components)
                .filter(component -> component.marker)
                .mapToInt(marker -> marker.number)
                .toArray();
    }

    /** Whether these values have exactly this recipe's classes. */
    public boolean fits(@Nullable Object[] values) {
        if (values.length != classes.length) {
            return false;
        }
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value == null || value.getClass() != classes[i]) {
                return false;
            }
        }
        return true;
    }

    public Recipe then(Class<?> type) {
        Recipe known = longer.get(type);
        if (known != null) {
            return known;
        }
        Component added = store.components.of(type);
        if (Arrays.asList(components).contains(added)) {
            throw new IllegalArgumentException(
                    "an entity has one component of each type, but two " + added.name() + " were given");
        }
        Component[] all = Arrays.copyOf(components, components.length + 1);
        all[components.length] = added;
        Recipe recipe = new Recipe(store, all, added.marker ? types : types.with(added.number, true));
        longer.put(type, recipe);
        return recipe;
    }

    Table table(boolean local) {
        Table table = local ? localTable : ordinaryTable;
        return table != null ? table : findTable(local);
    }

    /** Writes the values to the row after the table's last. */
    void write(Table table, Object[] values) {
        if (table != written) {
            findBlocks(table);
        }
        int row = table.size;
        for (int i = 0; i < values.length; i++) {
            Block block = blocks[i];
            if (block != null) {
                codecs[i].write(block, row, values[i]);
            }
        }
    }

    private void findBlocks(Table table) {
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = components[i].findBlock(table.id);
        }
        written = table;
    }

    private Table findTable(boolean local) {
        Table table = store.tables.of(local ? store.local : store.ordinary, types);
        if (local) {
            localTable = table;
        } else {
            ordinaryTable = table;
        }
        return table;
    }
}
