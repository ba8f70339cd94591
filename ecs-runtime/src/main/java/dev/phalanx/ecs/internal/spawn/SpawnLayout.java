package dev.phalanx.ecs.internal.spawn;

import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TypeMask;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.RowCodec;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of component types resolved for spawning. Layouts form a tree by their next type. */
public final class SpawnLayout {
    /** Whether its entities start with no bit. */
    final boolean plain;

    private final int[] markers;
    private final BitLabel[] labels;
    private final int state;
    private Bit[] labelBits = new Bit[0];

    private final Component[] components;

    private final Store store;
    private final TypeMask types;
    private final IdentityHashMap<Class<?>, SpawnLayout> longer = new IdentityHashMap<>(2);
    private final Class<?>[] classes;
    private final RowCodec[] codecs;
    /** Per component, its block in the table that was written last; null for a marker. */
    private final @Nullable ColumnBlock[] blocks;

    private @Nullable Table written;
    private @Nullable Table ordinaryTable;
    private @Nullable Table localTable;

    public SpawnLayout(Store store) {
        this(store, new Component[0], new BitLabel[0]);
    }

    private SpawnLayout(Store store, Component[] components, BitLabel[] labels) {
        this.labels = labels;
        this.store = store;
        this.components = components;
        types = TypeMask.of(List.of(components));
        classes = new Class<?>[components.length];
        codecs = new RowCodec[components.length];
        blocks = new ColumnBlock[components.length];
        IntArrayList bits = new IntArrayList();
        for (int i = 0; i < components.length; i++) {
            classes[i] = components[i].layout.type();
            codecs[i] = components[i].codec;
            if (components[i].marker) {
                bits.add(components[i].bit);
            }
        }
        markers = bits.toIntArray();
        state = stateAmong(labels);
        plain = markers.length == 0 && labels.length == 0;
    }

    /** Whether these values have exactly this layout's classes. */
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

    public static IllegalArgumentException twoOfAType(String name) {
        return new IllegalArgumentException(
                "an entity has one component of each type, but two " + name + " were given");
    }

    public SpawnLayout then(Class<?> type) {
        SpawnLayout known = longer.get(type);
        if (known != null) {
            return known;
        }
        Component added = store.components.of(type);
        if (Arrays.asList(components).contains(added)) {
            throw twoOfAType(added.name());
        }
        Component[] all = Arrays.copyOf(components, components.length + 1);
        all[components.length] = added;
        SpawnLayout layout = new SpawnLayout(store, all, labels);
        longer.put(type, layout);
        return layout;
    }

    /** The same components with tags, flags and at most one state, which is not 0. */
    public SpawnLayout labelled(Collection<BitLabel> wanted) {
        return wanted.isEmpty() ? this : new SpawnLayout(store, components, wanted.toArray(BitLabel[]::new));
    }

    /** Comes before each spawn that is not plain, since a label that no entity has may have lost its number. */
    void numberLabels() {
        boolean numbered = labelBits.length == labels.length;
        for (Bit bit : labelBits) {
            numbered &= bit.number != Bits.NEVER;
        }
        if (!numbered) {
            labelBits = store.bits.use(labels);
        }
    }

    void setBits(Table table, int from, int to) {
        for (int marker : markers) {
            table.bits.column(marker).setRange(from, to);
        }
        for (Bit bit : labelBits) {
            table.bits.column(bit.number).setRange(from, to);
        }
        if (state != 0) {
            table.bits.column(Bits.HAS_STATE).setRange(from, to);
            for (int row = from; row < to; row++) {
                store.states.set(Ids.slot(table.entities[row]), state);
            }
        }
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
            ColumnBlock block = blocks[i];
            if (block != null) {
                codecs[i].write(block, row, values[i]);
            }
        }
    }

    /** The block of the component at an index, which is no marker. */
    ColumnBlock blockIn(Table table, int index) {
        return components[index].block(table.id);
    }

    private static int stateAmong(BitLabel[] labels) {
        for (BitLabel label : labels) {
            if (label.sort() == BitLabel.Sort.STATE) {
                return label.value();
            }
        }
        return 0;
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
