package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.index.EntitySlotsBuilder;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.InvalidStateException;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongPredicate;

/** Refuses plain data that no world could have given. Ids are checked where they are indexed. */
final class StateChecks {
    private StateChecks() {}

    static void require(boolean holds, String contradiction) {
        if (!holds) {
            throw InvalidStateException.contradiction(contradiction);
        }
    }

    static InvalidStateException badId(long entity) {
        return InvalidStateException.contradiction(
                "the id " + entity + " is out of range, or its slot is listed twice");
    }

    static void checkTable(TableState table) {
        int size = table.size();
        boolean hasStates = table.states() == null || size <= table.states().length;
        require(size >= 0 && size <= table.entities().length && hasStates, "a table has fewer ids or states than rows");
        Set<Class<?>> types = new HashSet<>();
        for (Columns columns : table.components()) {
            Class<?> type = columns.type();
            require(types.add(type), "a table has two " + type.getSimpleName());
            checkColumns(columns, size);
        }
        table.marks().forEach((mark, rows) -> {
            require(rows.length() <= size, "a marker, tag or flag is set on a row that its table lacks");
            if (mark instanceof Mark.Flag flag) {
                require(flag.flag() >= 1 && flag.flag() <= BitLabel.FLAGS, "a flag is outside 1 to " + BitLabel.FLAGS);
            } else if (mark instanceof Mark.Marker marker) {
                require(Columns.isMarker(marker.type()), "a type with fields is listed as a marker");
            }
        });
        require(
                !table.rowsWith(Mark.Status.PINNED).intersects(table.rowsWith(Mark.Status.DETACHED)),
                "a pinned entity is detached");
    }

    /** Checks the tables, and that parents and names belong to living entities and parents form no cycle. */
    static LongOpenHashSet checkAll(WorldState state) {
        state.tables().forEach(StateChecks::checkTable);
        LongOpenHashSet living = new LongOpenHashSet(state.size());
        for (long entity : state.entities()) {
            if (!EntitySlotsBuilder.isOrdinaryId(entity) || !living.add(entity)) {
                throw badId(entity);
            }
        }
        checkRelations(state, living::contains);
        return living;
    }

    static void checkRelations(WorldState state, LongPredicate living) {
        LongOpenHashSet named = new LongOpenHashSet();
        Set<String> names = new HashSet<>();
        for (WorldState.Namesakes namesakes : state.names()) {
            require(names.add(namesakes.name()), "a name is listed twice");
            for (long entity : namesakes.entities()) {
                require(
                        living.test(entity) && named.add(entity),
                        "a name belongs to no entity, or to one that has another");
            }
        }
        for (WorldState.Attribute attribute : StateTransforms.attributesOf(state)) {
            require(living.test(attribute.entity()), "an attribute belongs to no entity");
        }
        Long2LongOpenHashMap parents = new Long2LongOpenHashMap(state.families().size());
        for (WorldState.Family family : state.families()) {
            for (long child : family.children()) {
                require(
                        living.test(family.parent()) && living.test(child) && parents.put(child, family.parent()) == 0,
                        "a parent or child is no entity, or a child has two parents");
            }
        }
        require(
                StateTransforms.entitiesWith(state, Mark.Status.PINNED).noneMatch(parents::containsKey),
                "a pinned entity has a parent");
        requireNoCycle(state, parents);
    }

    static void checkSimulation(Simulation simulation) {
        require(simulation.stepCount() >= 0 && simulation.stepCount() < 1L << 62, "the step count is out of range");
        Map<Class<?>, Object> resources = simulation.resources();
        resources.forEach((type, value) ->
                require(type.isInstance(value), "the resource " + type.getSimpleName() + " is not of that type"));
        for (SystemState system : simulation.systems()) {
            require(
                    Double.isFinite(system.due()) && Double.isFinite(system.covered()) && system.covered() >= 0,
                    "the clock of a system is out of range");
            SystemState.Declaration declared = system.declaration();
            if (declared != null) {
                boolean watchesFit =
                        declared.watches().size() == system.watches().size();
                boolean inboxesFit =
                        declared.inboxes().size() == system.inboxes().size();
                require(watchesFit && inboxesFit, "a system has other watches or inboxes than it has declared");
            }
            for (SystemState.Unread unread : system.watches()) {
                for (TableState table : unread.removed()) {
                    checkTable(table);
                    require(
                            Arrays.stream(table.entities(), 0, table.size()).allMatch(EntitySlotsBuilder::isOrdinaryId),
                            "a watch holds what is no entity id");
                }
            }
        }
    }

    /** Each climb marks its way with its start, and stops at a mark: its own means a cycle. */
    private static void requireNoCycle(WorldState state, Long2LongOpenHashMap parents) {
        Long2LongOpenHashMap climbedBy =
                new Long2LongOpenHashMap(state.families().size());
        long climb = 0;
        for (WorldState.Family family : state.families()) {
            climb++;
            long at = family.parent();
            while (at != 0 && climbedBy.putIfAbsent(at, climb) == 0) {
                at = parents.get(at);
            }
            require(at == 0 || climbedBy.get(at) != climb, "an entity is its own ancestor");
        }
    }

    private static void checkColumns(Columns columns, int rows) {
        ComponentLayout layout = ComponentLayout.of(columns.type());
        boolean fits = !layout.isMarker()
                && columns.arrays().size() == layout.leaves().size()
                && layout.leaves().stream().allMatch(leaf -> {
                    Object array = columns.arrays().get(leaf.index());
                    return array.getClass() == leaf.type().arrayType() && Array.getLength(array) >= rows;
                });
        require(fits, "the columns of " + layout.name() + " do not fit its fields");
        if (!columns.type().isRecord()) {
            Object[] objects = (Object[]) columns.arrays().get(0);
            require(Arrays.stream(objects, 0, rows).allMatch(Objects::nonNull), "a " + layout.name() + " is null");
        }
    }
}
