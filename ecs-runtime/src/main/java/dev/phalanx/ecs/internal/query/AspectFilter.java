package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An aspect compiled for one world. Components with fields are tested per table and bits per row. */
public final class AspectFilter {
    private final Store store;
    final FilterTerms all;
    final FilterTerms none;
    private final FilterTerms[] ones;
    private final List<Component> included;
    private final List<Component> excluded;

    private final boolean testsBits;
    final TableCache ordinaryTables;
    final TableCache localTables;

    /** Threads may race to set it, which is harmless: every value that it has had stays true. */
    private @Nullable Table lastAdmitted;

    public AspectFilter(Store store, FilterTerms all, List<FilterTerms> ones, FilterTerms none) {
        this.store = store;
        this.all = all;
        this.none = none;
        this.ones = ones.toArray(new FilterTerms[0]);
        Set<Component> positive = new LinkedHashSet<>(all.components);
        boolean anyBits = all.hasBits() || none.hasBits();
        for (FilterTerms one : ones) {
            positive.addAll(one.components);
            anyBits |= one.hasBits();
        }
        included = List.copyOf(positive);
        excluded = none.components;
        testsBits = anyBits;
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

    /** Whether the bit with this number decides anything. */
    public boolean dependsOn(int number) {
        for (FilterTerms one : ones) {
            if (one.hasBit(number)) {
                return true;
            }
        }
        return all.hasBit(number) || none.hasBit(number) || number == Bits.HIDDEN || number == Bits.HAS_STATE;
    }

    /** Whether the entities of a table match, given the right bits. */
    public boolean admits(Table table) {
        if (table == lastAdmitted) {
            return true;
        }
        boolean admitted = isSuppliedBy(table) && !table.types.intersects(none.types);
        if (admitted) {
            lastAdmitted = table;
        }
        return admitted;
    }

    /** Whether the entity in a row would match if it had the components of {@code logical}. */
    public boolean matches(Table table, int row, Table logical) {
        return admits(logical)
                && (testsBits
                        ? (matchingBits(table, row >>> 6, logical) >>> row & 1) != 0
                        : !table.bits.get(Bits.HIDDEN, row));
    }

    /** Whether the entity in a row is alive and matches. */
    public boolean matches(Table table, int row) {
        return !(table.hasPendingEdits && table.pending.gone.get(row))
                && matches(table, row, store.logicalTable(table, row));
    }

    /** The same for a row that is known to have matched since the last flush. */
    public boolean stillMatches(Table table, int row) {
        return !table.pending.isTouched(row) || matches(table, row);
    }

    /** Of 64 rows of an admitted table that has no move pending, those that match. */
    public long matchingRows(Table table, int word) {
        return matchingBits(table, word, table) & BitColumn.rangeIn(word, 0, table.size);
    }

    /** Of some rows in a word of 64, those that are alive and match. */
    public long matchingAmong(Table table, int word, long rows) {
        long touched = rows & (table.pending.edited.word(word) | table.pending.gone.word(word));
        long matching = admits(table.home) ? rows & ~touched & matchingBits(table, word, table.home) : 0;
        for (; touched != 0; touched &= touched - 1) {
            if (matches(table, word << 6 | Long.numberOfTrailingZeros(touched))) {
                matching |= Long.lowestOneBit(touched);
            }
        }
        return matching;
    }

    /** The components that every match has. */
    public List<Component> required() {
        return all.components;
    }

    /** Whether every match has columns for a component. */
    boolean requiresColumns(Component component) {
        return all.types.contains(component.number);
    }

    /** Whether a table has the columns that a match needs, whatever else it has. */
    boolean isSuppliedBy(Table table) {
        for (FilterTerms one : ones) {
            if (!one.hasBits() && !table.types.intersects(one.types)) {
                return false;
            }
        }
        return table.types.containsAll(all.types);
    }

    /** Of 64 rows, those whose bits would match beside the components of {@code logical}. */
    long matchingBits(Table table, int word, Table logical) {
        long rows = all.everyBit(table, word) & ~none.anyBit(table, word) & ~table.bits.word(Bits.HIDDEN, word);
        for (FilterTerms one : ones) {
            if (!logical.types.intersects(one.types)) {
                rows &= one.anyBit(table, word);
            }
        }
        return rows;
    }

    /** Whether the bits of an admitted table rule out none of its rows. */
    boolean takesAllBits(Table table) {
        if (!testsBits) {
            return !table.bits.hidesRows();
        }
        for (Bit bit : none.bits()) {
            if (table.bits.find(bit.number) != null) {
                return false;
            }
        }
        return !table.bits.hidesRows() && onlyExcludes(table);
    }

    /** Whether the rows of an admitted table match unless they are hidden or have an excluded bit. */
    boolean onlyExcludes(Table table) {
        return all.bits().length == 0 && hasNoChoice(table);
    }

    /** The first word from this one up in which rows may have one of each list of alternatives, or -1. */
    int nextWordWithChoice(Table table, int from) {
        int next = from;
        for (int i = 0; i < ones.length && next >= 0; i++) {
            if (!table.types.intersects(ones[i].types)) {
                next = ones[i].nextWordWithAny(table, next);
            }
        }
        return next;
    }

    /** Whether the rows of an admitted table match by the required, excluded and hidden bits alone. */
    boolean hasNoChoice(Table table) {
        for (FilterTerms one : ones) {
            if (!table.types.intersects(one.types)) {
                return false;
            }
        }
        return !none.stateless && !(all.stateless && table.bits.find(Bits.HAS_STATE) != null);
    }
}
