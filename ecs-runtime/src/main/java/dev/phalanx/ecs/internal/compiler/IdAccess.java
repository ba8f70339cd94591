package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.compiler.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.compiler.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import dev.phalanx.ecs.internal.compiler.Value.Special;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.type.Leaf;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * Turns reads by id into loads. All reads of one component of one entity share a look-up. It first tries the table that
 * the loop's targets have mostly been in, whose columns are at hand, then any table, and then the store's full search.
 * Those branches are the loop's own, so HotSpot leaves out the ones that it never takes.
 */
final class IdAccess {
    /** Whether the entity has the component, its row, and each column that the row is in. */
    private record Location(List<Value> parts) {
        private static final int FIRST_COLUMN = 2;

        /** It is a constant on each way here, which lets HotSpot send each straight past a later test. */
        Node found() {
            return (Node) parts.get(0);
        }

        Node row() {
            return (Node) parts.get(1);
        }

        Node column(Leaf leaf) {
            return (Node) parts.get(FIRST_COLUMN + leaf.index());
        }
    }

    private record PartOfLocation(Component component, Node entity, int index) {}

    private final Compilation unit;
    private final FlowBuilder flow;
    private final ColumnArrays columns;

    IdAccess(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
        columns = unit.columns;
    }

    Value isAlive(Node entity) {
        return unit.joiner.choose(
                support("isSettled", Effect.PURE, tableKey(entity)),
                () -> Node.ONE,
                () -> unit.joiner.choose(
                        needsSearch(entity),
                        () -> support("isAlive", Effect.READ, Node.WALK, entity),
                        () -> Node.ZERO));
    }

    Node has(Component component, Node entity) {
        return locate(component, entity).found();
    }

    Node get(Component component, Leaf leaf, Node entity) {
        return load(leaf, require(component, entity));
    }

    Value get(Component component, Node entity) {
        return read(component, require(component, entity));
    }

    Value find(Component component, Node entity) {
        Location location = locate(component, entity);
        return unit.records.orNull(location.found(), () -> read(component, location));
    }

    private Value read(Component component, Location location) {
        return unit.records.assemble(component.layout, leaf -> load(leaf, location));
    }

    private Node load(Leaf leaf, Location location) {
        return columns.load(location.column(leaf), location.row());
    }

    private Location require(Component component, Node entity) {
        Location location = locate(component, entity);
        unit.joiner.choose(location.found(), () -> Special.NONE, () -> {
            flow.throwTo(
                    flow.catcher, support("missing", Effect.CALL, Node.WALK, columns.component(component), entity));
            throw new DeadEnd();
        });
        return location;
    }

    private Location locate(Component component, Node entity) {
        List<PartOfLocation> keys = IntStream.range(
                        0, Location.FIRST_COLUMN + component.layout.leaves().size())
                .mapToObj(index -> new PartOfLocation(component, entity, index))
                .toList();
        if (!flow.path.facts.keySet().containsAll(keys)) {
            Value[] parts = flow.path.isClean() ? inLikelyTable(component, entity) : inAnyTable(component, entity);
            keys.forEach(key -> flow.path.facts.put(key, parts[key.index()]));
        }
        return new Location(keys.stream().map(flow.path.facts::get).toList());
    }

    private Value[] inLikelyTable(Component component, Node entity) {
        Node likely = flow.hoist(
                Scope.START,
                List.of(component, "likely"),
                () -> support("likelyTable", Effect.READ, Node.LOOP, firstColumns(component)));
        return unit.joiner.chooseAll(
                support("isSameLong", Effect.PURE, tableKey(entity), likely),
                () -> at(
                        component,
                        indexWord(entity),
                        leaf -> flow.hoist(
                                Scope.START,
                                List.of(leaf, "likely"),
                                () -> columns.inTable(
                                        component,
                                        leaf,
                                        flow.instruction(int.class, Effect.PURE, Opcodes.L2I, likely)))),
                () -> inAnyTable(component, entity));
    }

    private Value[] inAnyTable(Component component, Node entity) {
        Node key = tableKey(entity);
        return unit.joiner.chooseAll(
                support("hasColumn", Effect.READ, firstColumns(component), key),
                () -> {
                    Node table = flow.instruction(int.class, Effect.PURE, Opcodes.L2I, key);
                    if (flow.path.isClean()) {
                        unit.linker.own(RowWalk.class, "noteOtherTable", Effect.STORE, Node.WALK, table);
                    }
                    return in(component, table, indexWord(entity));
                },
                () -> unit.joiner.chooseAll(
                        needsSearch(entity), () -> search(component, entity), () -> nowhere(component)));
    }

    private Value[] search(Component component, Node entity) {
        Node place = support("findValue", Effect.READ, Node.WALK, columns.component(component), entity);
        Node table = unit.linker.own(Places.class, "table", Effect.PURE, place);
        return unit.joiner.chooseAll(table, () -> in(component, table, place), () -> nowhere(component));
    }

    private Value[] in(Component component, Node table, Node place) {
        return at(component, place, leaf -> columns.load(columns.byTable(component, leaf), table));
    }

    private Value[] at(Component component, Node place, Function<Leaf, Node> column) {
        return parts(component, Node.ONE, unit.linker.own(Places.class, "row", Effect.PURE, place), column);
    }

    private static Value[] nowhere(Component component) {
        return parts(component, Node.ZERO, Node.ZERO, leaf -> Node.NULL);
    }

    private static Value[] parts(Component component, Node found, Node row, Function<Leaf, Node> column) {
        List<Value> parts = new ArrayList<>(List.of(found, row));
        component.layout.leaves().forEach(leaf -> parts.add(column.apply(leaf)));
        return parts.toArray(Value[]::new);
    }

    private Node firstColumns(Component component) {
        return columns.byTable(component, component.layout.leaves().get(0));
    }

    private Node needsSearch(Node entity) {
        return support("needsSearch", Effect.PURE, indexWord(entity), entity);
    }

    private Node tableKey(Node entity) {
        return flow.fact(
                List.of(entity, "key"),
                () -> unit.linker.own(Places.class, "key", Effect.PURE, indexWord(entity), entity));
    }

    private Node indexWord(Node entity) {
        return flow.fact(
                List.of(entity, "word"), () -> support("indexWord", Effect.READ, columns.entityIndex(), entity));
    }

    private Node support(String method, Effect effect, Node... arguments) {
        return unit.linker.own(LoopSupport.class, method, effect, arguments);
    }
}
