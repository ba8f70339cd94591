package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.change.PastRows;
import dev.phalanx.ecs.internal.change.UnreadSets;
import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import dev.phalanx.ecs.internal.snapshot.SystemImage;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gives a stored clock, watch sets and events to a system of the world that loads them. */
final class SystemImporter {
    private SystemImporter() {}

    /** {@code inboxes} and {@code watches} give each of the system's the index of its stored one, or -1. */
    static SystemImage imageOf(SystemState state, ScheduledSystem system, int[] watches, int[] inboxes) {
        SystemImage image = new SystemImage(system);
        image.due = state.due();
        image.covered = state.covered();
        for (int i = 0; i < watches.length; i++) {
            if (watches[i] < 0) {
                image.unknownWatches.set(i);
                continue;
            }
            SystemState.Unread unread = state.watches().get(watches[i]);
            UnreadSets sets = image.watches.get(i);
            sets.added.addElements(0, unread.added());
            sets.changed.addElements(0, unread.changed());
            sets.tracked.copyFrom(BitColumn.of(unread.tracked()));
            for (TableState table : unread.removed()) {
                addRemoved(sets, table, system.watches.get(i).filter.required());
            }
        }
        for (int i = 0; i < inboxes.length; i++) {
            if (inboxes[i] >= 0) {
                state.inboxes().get(inboxes[i]).stream()
                        .filter(system.inboxes.get(i).type::isInstance)
                        .forEach(image.inboxes.get(i)::add);
            }
        }
        return image;
    }

    /** Leaves out those whose last values lack a component that the system may count on, such as a transient one. */
    private static void addRemoved(UnreadSets sets, TableState table, List<Component> required) {
        Set<Class<?>> types = table.components().stream().map(Columns::type).collect(Collectors.toSet());
        Map<Component, ColumnBlock> blocks = new HashMap<>();
        PastRows rows = new PastRows() {
            @Override
            public boolean has(Component component, int row) {
                Class<?> type = component.layout.type();
                return component.marker ? table.rowsWith(new Mark.Marker(type)).get(row) : types.contains(type);
            }

            @Override
            public ColumnBlock block(Component component) {
                return blocks.computeIfAbsent(component, key -> TableResolver.blockOf(table, key));
            }
        };
        IntStream.range(0, table.size())
                .filter(row -> required.stream().allMatch(component -> rows.has(component, row)))
                .forEach(row -> sets.addRemoved(table.entities()[row], rows, row));
    }
}
