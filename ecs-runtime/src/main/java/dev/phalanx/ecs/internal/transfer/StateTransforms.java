package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.snapshot.LinkRemapper;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.SystemState.Unread;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import dev.phalanx.ecs.state.WorldState.Attribute;
import dev.phalanx.ecs.state.WorldState.Family;
import dev.phalanx.ecs.state.WorldState.Namesakes;
import it.unimi.dsi.fastutil.longs.LongArrayList;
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
        List<TableState> tables = map(state.tables(), links::inTable);
        List<Attribute> attributes = map(
                attributesOf(state),
                each -> new Attribute(
                        each.entity(), each.key(), links.inValue(each.value(), "the attribute " + each.key())));
        return new WorldState(tables, state.families(), state.names(), attributes, simulation);
    }

    /** Gives entities other ids wherever they are listed. The free slots are left as they are. */
    static WorldState withIds(WorldState state, LinkRemapper ids) {
        Simulation simulation = state.simulation();
        if (simulation != null) {
            List<SystemState> systems =
                    map(simulation.systems(), system -> withWatches(system, unread -> withIds(unread, ids)));
            simulation = simulation.with(simulation.resources(), systems);
        }
        return new WorldState(
                map(state.tables(), table -> withIds(table, ids)),
                map(state.families(), family -> new Family(ids.inId(family.parent()), all(ids, family.children()))),
                map(state.names(), namesakes -> new Namesakes(namesakes.name(), all(ids, namesakes.entities()))),
                map(attributesOf(state), each -> new Attribute(ids.inId(each.entity()), each.key(), each.value())),
                simulation);
    }

    static SystemState withWatches(SystemState system, UnaryOperator<Unread> change) {
        return system.with(map(system.watches(), change), system.inboxes());
    }

    static List<Attribute> attributesOf(WorldState state) {
        return Objects.requireNonNullElse(state.attributes(), List.of());
    }

    /** The families without the links to or from entities that fail a test. */
    static List<Family> familiesOf(List<Family> families, LongPredicate parents, LongPredicate children) {
        return families.stream()
                .filter(family -> parents.test(family.parent()))
                .map(family -> new Family(family.parent(), filter(family.children(), children)))
                .filter(family -> family.children().length > 0)
                .toList();
    }

    static List<Namesakes> namesOf(List<Namesakes> names, LongPredicate kept) {
        return names.stream()
                .map(namesakes -> new Namesakes(namesakes.name(), filter(namesakes.entities(), kept)))
                .filter(namesakes -> namesakes.entities().length > 0)
                .toList();
    }

    /** The table with only those components and markers whose types pass a test. */
    static TableState withTypes(TableState table, Predicate<Class<?>> kept) {
        Map<Mark, BitSet> marks = new LinkedHashMap<>(table.marks());
        marks.keySet().removeIf(mark -> mark instanceof Mark.Marker marker && !kept.test(marker.type()));
        Stream<Columns> components = table.components().stream().filter(columns -> kept.test(columns.type()));
        return table.with(components.toList(), marks);
    }

    /** Moves each row whose object under a supertype fails a test to a table without that component. */
    static Stream<TableState> withObjects(TableState table, Predicate<Class<?>> kept) {
        Stream<TableState> parts = Stream.of(table);
        for (Columns columns : table.components()) {
            if (!columns.type().isRecord()) {
                parts = parts.flatMap(part -> split(part, columns.type(), kept));
            }
        }
        return parts;
    }

    static LongStream entitiesWith(WorldState state, Mark mark) {
        return state.tables().stream()
                .flatMapToLong(table -> table.rowsWith(mark).stream().mapToLong(row -> table.entities()[row]));
    }

    static List<Namesakes> namesakesOf(Map<String, LongArrayList> byName) {
        return byName.entrySet().stream()
                .map(entry -> new Namesakes(entry.getKey(), entry.getValue().toLongArray()))
                .toList();
    }

    static Columns columnsOf(TableState table, Class<?> type) {
        return table.components().stream()
                .filter(columns -> columns.type() == type)
                .findAny()
                .orElseThrow();
    }

    private static Stream<TableState> split(TableState table, Class<?> type, Predicate<Class<?>> kept) {
        Object[] objects = (Object[]) columnsOf(table, type).arrays().get(0);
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
        UnaryOperator<Unread> inWatch = unread ->
                new Unread(unread.added(), unread.changed(), map(unread.removed(), links::inTable), unread.tracked());
        UnaryOperator<Object> inEvent =
                event -> links.inValue(event, "the event " + event.getClass().getSimpleName());
        return system.with(map(system.watches(), inWatch), map(system.inboxes(), events -> map(events, inEvent)));
    }

    private static Unread withIds(Unread unread, LinkRemapper ids) {
        List<TableState> removed = map(unread.removed(), table -> withIds(table, ids));
        return new Unread(all(ids, unread.added()), all(ids, unread.changed()), removed, unread.tracked());
    }

    private static TableState withIds(TableState table, LinkRemapper ids) {
        long[] entities = ids.inIds(table.entities(), table.size());
        return new TableState(table.size(), entities, table.components(), table.marks(), table.states());
    }

    static long[] filter(long[] entities, LongPredicate kept) {
        LongArrayList passed = new LongArrayList(entities.length);
        for (long entity : entities) {
            if (kept.test(entity)) {
                passed.add(entity);
            }
        }
        return passed.toLongArray();
    }

    private static long[] all(LinkRemapper ids, long[] entities) {
        return ids.inIds(entities, entities.length);
    }

    private static <T> List<T> map(List<T> items, UnaryOperator<T> change) {
        return items.stream().map(change).toList();
    }
}
