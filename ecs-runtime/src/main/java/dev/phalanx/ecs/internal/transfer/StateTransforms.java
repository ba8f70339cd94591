package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.snapshot.LinkRemapper;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Changes that make one {@link WorldState} from another. */
final class StateTransforms {
    private StateTransforms() {}

    /** Puts every link through a function: in components, attributes, resources, events and last values. */
    static WorldState withLinks(WorldState state, LinkRemapper links) {
        Simulation simulation = state.simulation();
        if (simulation != null) {
            Map<Class<?>, Object> resources = new LinkedHashMap<>(simulation.resources());
            resources.replaceAll((type, value) -> links.inValue(value, "the resource " + type.getSimpleName()));
            simulation = simulation.with(resources, map(simulation.systems(), system -> withLinks(system, links)));
        }
        return new WorldState(
                map(state.tables(), links::inTable),
                state.families(),
                state.names(),
                map(
                        attributesOf(state),
                        each -> new WorldState.Attribute(
                                each.entity(), each.key(), links.inValue(each.value(), "the attribute " + each.key()))),
                simulation);
    }

    /** Gives entities other ids wherever they are listed. The free slots are left as they are. */
    static WorldState withIds(WorldState state, LinkRemapper ids) {
        Simulation simulation = state.simulation();
        return new WorldState(
                map(state.tables(), table -> withIds(table, ids)),
                map(
                        state.families(),
                        family -> new WorldState.Family(ids.inId(family.parent()), all(ids, family.children()))),
                map(
                        state.names(),
                        namesakes -> new WorldState.Namesakes(namesakes.name(), all(ids, namesakes.entities()))),
                map(
                        attributesOf(state),
                        each -> new WorldState.Attribute(ids.inId(each.entity()), each.key(), each.value())),
                simulation == null
                        ? null
                        : simulation.with(
                                simulation.resources(),
                                map(
                                        simulation.systems(),
                                        system -> withWatches(
                                                system,
                                                unread -> new SystemState.Unread(
                                                        all(ids, unread.added()),
                                                        all(ids, unread.changed()),
                                                        map(unread.removed(), table -> withIds(table, ids)),
                                                        unread.tracked())))));
    }

    static SystemState withWatches(SystemState system, UnaryOperator<SystemState.Unread> change) {
        return system.with(map(system.watches(), change), system.inboxes());
    }

    static List<WorldState.Attribute> attributesOf(WorldState state) {
        return Objects.requireNonNullElse(state.attributes(), List.of());
    }

    /** The families without the links to or from entities that fail a test. */
    static List<WorldState.Family> familiesOf(WorldState state, LongPredicate parents, LongPredicate children) {
        return state.families().stream()
                .filter(family -> parents.test(family.parent()))
                .map(family -> new WorldState.Family(
                        family.parent(),
                        Arrays.stream(family.children()).filter(children).toArray()))
                .filter(family -> family.children().length > 0)
                .toList();
    }

    static List<WorldState.Namesakes> namesOf(List<WorldState.Namesakes> names, LongPredicate kept) {
        return names.stream()
                .map(namesakes -> new WorldState.Namesakes(
                        namesakes.name(),
                        Arrays.stream(namesakes.entities()).filter(kept).toArray()))
                .filter(namesakes -> namesakes.entities().length > 0)
                .toList();
    }

    /** The table with only those components and markers whose types pass a test. */
    static TableState withTypes(TableState table, Predicate<Class<?>> kept) {
        Map<Mark, BitSet> marks = new LinkedHashMap<>(table.marks());
        marks.keySet().removeIf(mark -> mark instanceof Mark.Marker marker && !kept.test(marker.type()));
        return table.with(
                table.components().stream()
                        .filter(columns -> kept.test(columns.type()))
                        .toList(),
                marks);
    }

    /** Moves each row whose object under a supertype fails a test to a table without that component. */
    static List<TableState> withObjects(TableState table, Predicate<Class<?>> kept) {
        List<TableState> parts = List.of(table);
        for (Columns columns : table.components()) {
            if (!columns.type().isRecord()) {
                parts = parts.stream()
                        .flatMap(part -> split(part, columns.type(), kept))
                        .toList();
            }
        }
        return parts;
    }

    static LongStream entitiesWith(TableState table, Mark mark) {
        return table.rowsWith(mark).stream().mapToLong(row -> table.entities()[row]);
    }

    private static Stream<TableState> split(TableState table, Class<?> type, Predicate<Class<?>> kept) {
        Object[] objects = (Object[]) table.components().stream()
                .filter(columns -> columns.type() == type)
                .findAny()
                .orElseThrow()
                .arrays()
                .get(0);
        BitSet losing = new BitSet();
        for (int row = 0; row < table.size(); row++) {
            if (!kept.test(objects[row].getClass())) {
                losing.set(row);
            }
        }
        return losing.isEmpty()
                ? Stream.of(table)
                : Stream.of(
                        table.select(table.rowsBesides(losing)), withTypes(table.select(losing), each -> each != type));
    }

    private static SystemState withLinks(SystemState system, LinkRemapper links) {
        return system.with(
                map(
                        system.watches(),
                        unread -> new SystemState.Unread(
                                unread.added(),
                                unread.changed(),
                                map(unread.removed(), links::inTable),
                                unread.tracked())),
                map(
                        system.inboxes(),
                        events -> map(
                                events,
                                event -> links.inValue(
                                        event, "the event " + event.getClass().getSimpleName()))));
    }

    private static TableState withIds(TableState table, LinkRemapper ids) {
        return new TableState(
                table.size(),
                ids.inIds(table.entities(), table.size()),
                table.components(),
                table.marks(),
                table.states());
    }

    private static long[] all(LinkRemapper ids, long[] entities) {
        return ids.inIds(entities, entities.length);
    }

    private static <T> List<T> map(List<T> items, UnaryOperator<T> change) {
        return items.stream().map(change).toList();
    }
}
