package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TypeMask;
import java.util.List;
import java.util.stream.Stream;

/** An aspect compiled for one world. Components with fields are tested per table and markers per row. */
public final class Filter {
    /** A list of components, split into those that make tables and those that are bits. */
    static final class Terms {
        final TypeMask types;
        final int[] bits;

        Terms(List<Component> components) {
            TypeMask mask = TypeMask.EMPTY;
            for (Component component : components) {
                mask = component.marker ? mask : mask.with(component.number, true);
            }
            types = mask;
            bits = components.stream()
                    .filter(component -> component.marker)
                    .mapToInt(marker -> marker.number)
                    .toArray();
        }

        long anyBit(Table table, int word) {
            long rows = 0;
            for (int bit : bits) {
                rows |= table.bits.word(bit, word);
            }
            return rows;
        }
    }

    private final Store store;
    final Terms all;
    final Terms none;
    private final Terms[] ones;
    final boolean usesBits;
    private final List<Component> included;
    private final List<Component> excluded;
    final TableCache ordinaryTables;
    final TableCache localTables;

    public Filter(Store store, List<Component> all, List<List<Component>> ones, List<Component> none) {
        this.store = store;
        this.all = new Terms(all);
        this.none = new Terms(none);
        this.ones = ones.stream().map(Terms::new).toArray(Terms[]::new);
        included = Stream.concat(all.stream(), ones.stream().flatMap(List::stream))
                .distinct()
                .toList();
        excluded = List.copyOf(none);
        usesBits = Stream.concat(included.stream(), none.stream()).anyMatch(component -> component.marker);
        ordinaryTables = new TableCache(store.ordinary);
        localTables = new TableCache(store.local);
    }

    /** The components that a match has or may have. */
    public List<Component> included() {
        return included;
    }

    public boolean mentions(Component component) {
        return included.contains(component) || excluded.contains(component);
    }

    /** Whether the entities of a table match, given the right bits. */
    public boolean admits(Table table) {
        return isSuppliedBy(table) && !table.types.intersects(none.types);
    }

    /** Whether the entity in a row would match if it had the components of {@code logical}. */
    public boolean matches(Table table, int row, Table logical) {
        return admits(logical) && (!usesBits || (matchingBits(table, row >>> 6, logical) >>> row & 1) != 0);
    }

    /** Whether the entity in a row is alive and matches. */
    public boolean matches(Table table, int row) {
        return !table.pending.gone.get(row) && matches(table, row, store.logicalTable(table, row));
    }

    /** The same for a row that is known to have matched since the last flush. */
    public boolean stillMatches(Table table, int row) {
        return !table.pending.isTouched(row) || matches(table, row);
    }

    /** Whether a table has the columns that a match needs, whatever else it has. */
    boolean isSuppliedBy(Table table) {
        for (Terms one : ones) {
            if (one.bits.length == 0 && !table.types.intersects(one.types)) {
                return false;
            }
        }
        return table.types.containsAll(all.types);
    }

    /** Of 64 rows, those whose bits would match beside the components of {@code logical}. */
    long matchingBits(Table table, int word, Table logical) {
        long rows = ~none.anyBit(table, word);
        for (int bit : all.bits) {
            rows &= table.bits.word(bit, word);
        }
        for (Terms one : ones) {
            if (!logical.types.intersects(one.types)) {
                rows &= one.anyBit(table, word);
            }
        }
        return rows;
    }

    /** Whether the bits of an admitted table rule out none of its rows. */
    boolean takesAllBits(Table table) {
        if (!usesBits) {
            return true;
        }
        for (int bit : none.bits) {
            if (table.bits.find(bit) != null) {
                return false;
            }
        }
        for (Terms one : ones) {
            if (!table.types.intersects(one.types)) {
                return false;
            }
        }
        return all.bits.length == 0;
    }
}
