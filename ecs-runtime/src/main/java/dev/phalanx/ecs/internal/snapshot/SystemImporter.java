package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.PastRows;
import dev.phalanx.ecs.internal.change.UnreadSets;
import dev.phalanx.ecs.internal.store.BitColumn;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.Block;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gives the stored clocks, watch sets and events to the systems of the world that loads them. */
final class SystemImporter {
    private SystemImporter() {}

    private record Likeness(String name, int watches, int inboxes) {}

    /** Pairs systems that are alike in order. All lambdas of a class have one name, so the name is not enough. */
    static List<SystemImage> pair(List<SystemState> stored, List<SystemParts> present) {
        Map<Likeness, Deque<SystemState>> waiting = new HashMap<>();
        for (SystemState system : stored) {
            waiting.computeIfAbsent(
                            new Likeness(
                                    system.name(),
                                    system.watches().size(),
                                    system.inboxes().size()),
                            likeness -> new ArrayDeque<>())
                    .add(system);
        }
        Map<Likeness, Integer> claims = new HashMap<>();
        present.forEach(system -> claims.merge(likenessOf(system, system.name), 1, Integer::sum));
        List<SystemImage> images = new ArrayList<>();
        for (SystemParts system : present) {
            Likeness own = likenessOf(system, system.name);
            claims.merge(own, -1, Integer::sum);
            Deque<SystemState> alike = waiting.get(own);
            // A system that has been named since the save takes its old state, unless a later one has that name still.
            Likeness old = likenessOf(system, system.nameByClass);
            if (alike == null && waiting.containsKey(old) && waiting.get(old).size() > claims.getOrDefault(old, 0)) {
                alike = waiting.get(old);
            }
            if (alike != null && !alike.isEmpty()) {
                images.add(imageOf(alike.remove(), system));
            }
        }
        return images;
    }

    private static Likeness likenessOf(SystemParts system, String name) {
        return new Likeness(name, system.watches.size(), system.inboxes.size());
    }

    private static SystemImage imageOf(SystemState state, SystemParts system) {
        SystemImage image = new SystemImage(system);
        image.due = state.due();
        image.covered = state.covered();
        for (int i = 0; i < state.watches().size(); i++) {
            SystemState.Unread unread = state.watches().get(i);
            UnreadSets sets = image.watches.get(i);
            sets.added.addElements(0, unread.added());
            sets.changed.addElements(0, unread.changed());
            sets.tracked.copyFrom(BitColumn.of(unread.tracked()));
            for (TableState table : unread.removed()) {
                addRemoved(sets, table, system.watches.get(i).filter.required());
            }
        }
        for (int i = 0; i < state.inboxes().size(); i++) {
            state.inboxes().get(i).stream()
                    .filter(system.inboxes.get(i).type::isInstance)
                    .forEach(image.inboxes.get(i)::add);
        }
        return image;
    }

    /** Leaves out those whose last values lack a component that the system may count on, such as a transient one. */
    private static void addRemoved(UnreadSets sets, TableState table, List<Component> required) {
        Set<Class<?>> types = table.components().stream().map(Columns::type).collect(Collectors.toSet());
        Map<Component, Block> blocks = new HashMap<>();
        PastRows rows = new PastRows() {
            @Override
            public boolean has(Component component, int row) {
                Class<?> type = component.layout.type();
                return component.marker ? table.rowsWith(new Mark.Marker(type)).get(row) : types.contains(type);
            }

            @Override
            public Block block(Component component) {
                return blocks.computeIfAbsent(component, key -> Resolver.blockOf(table, key));
            }
        };
        IntStream.range(0, table.size())
                .filter(row -> required.stream().allMatch(component -> rows.has(component, row)))
                .forEach(row -> sets.addRemoved(table.entities()[row], rows, row));
    }
}
