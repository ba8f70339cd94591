package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.SlotInts;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.store.TypeMask;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.InvalidStateException;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.TableState;
import it.unimi.dsi.fastutil.ints.Int2ObjectFunction;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds or makes a world's tables and bits for plain data. Nothing that a game can see changes. */
final class TableResolver {
    private final Store store;

    TableResolver(Store store) {
        this.store = store;
    }

    /** Runs a step that may meet one of the world's limits. */
    static <T> T withinLimits(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalStateException limit) {
            throw InvalidStateException.misfit(String.valueOf(limit.getMessage()), null);
        }
    }

    /** The world's table for each of these. */
    List<Table> tablesFor(List<TableState> tables) {
        return withinLimits(() -> {
            List<TypeMask> types = tables.stream().map(this::typesOf).toList();
            store.tables.requireRoom(store.ordinary, new HashSet<>(types));
            return types.stream()
                    .map(mask -> store.tables.of(store.ordinary, mask))
                    .toList();
        });
    }

    /** Numbers all tags, flags and states at once: a later call may take back a number that no row has yet. */
    Map<BitLabel, Bit> labelsOf(List<TableState> tables) {
        Set<BitLabel> labels = new LinkedHashSet<>();
        for (TableState table : tables) {
            table.marks().keySet().stream()
                    .map(TableResolver::labelOf)
                    .filter(Objects::nonNull)
                    .forEach(labels::add);
            int[] byRow = table.states();
            IntSet seen = new IntOpenHashSet();
            for (int row = 0; byRow != null && row < table.size(); row++) {
                if (seen.add(byRow[row])) {
                    labels.add(BitLabel.state(byRow[row]));
                }
            }
        }
        labels.remove(BitLabel.state(0));
        Map<BitLabel, Bit> bits = new HashMap<>();
        for (Bit bit : withinLimits(() -> store.bits.use(labels.toArray(BitLabel[]::new)))) {
            bits.put(bit.label, bit);
        }
        // A marker takes its number here, so that the limit on component types is met before anything changes.
        withinLimits(() -> tables.stream()
                .flatMap(table -> table.marks().keySet().stream())
                .map(mark -> bitOf(mark, bits))
                .toList());
        return bits;
    }

    Bit bitOf(Mark mark, Map<BitLabel, Bit> labels) {
        if (mark instanceof Mark.Marker marker) {
            return store.bits.numbered(store.components.of(marker.type()).bit);
        }
        if (mark instanceof Mark.Status status) {
            return store.bits.numbered(status == Mark.Status.PINNED ? Bits.PINNED : Bits.DETACHED);
        }
        return Objects.requireNonNull(labels.get(labelOf(mark)));
    }

    /** Sets the bits of a table's marks and states, from a row up, and notes the states by slot. */
    void setBits(
            TableState table, int base, Map<BitLabel, Bit> labels, Function<Bit, BitColumn> columns, SlotInts states) {
        table.marks().forEach((mark, rows) -> {
            if (!rows.isEmpty()) {
                columns.apply(bitOf(mark, labels)).addShifted(BitColumn.of(rows), base);
            }
        });
        int[] byRow = table.states();
        if (byRow == null) {
            return;
        }
        Int2ObjectMap<BitColumn> byState = new Int2ObjectOpenHashMap<>();
        Int2ObjectFunction<BitColumn> ofState = state -> columns.apply(store.bits.findState(state));
        BitColumn withState = null;
        for (int row = 0; row < table.size(); row++) {
            if (byRow[row] != 0) {
                byState.computeIfAbsent(byRow[row], ofState).set(base + row);
                withState = withState != null ? withState : columns.apply(store.bits.numbered(Bits.HAS_STATE));
                withState.set(base + row);
                states.set(Ids.slot(table.entities()[row]), byRow[row]);
            }
        }
    }

    static ColumnBlock blockOf(TableState table, Component component) {
        Columns columns = StateTransforms.columnsOf(table, component.layout.type());
        return ColumnBlock.over(component.layout, columns.arrays(), table.size());
    }

    private TypeMask typesOf(TableState table) {
        return TypeMask.of(table.components().stream()
                .map(columns -> store.components.of(columns.type()))
                .toList());
    }

    private static @Nullable BitLabel labelOf(Mark mark) {
        return mark instanceof Mark.Tag tag
                ? BitLabel.tag(tag.tag())
                : mark instanceof Mark.Flag flag ? BitLabel.flag(flag.flag()) : null;
    }
}
