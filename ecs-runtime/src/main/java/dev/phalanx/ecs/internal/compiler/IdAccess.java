package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.compiler.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import dev.phalanx.ecs.internal.compiler.Value.Special;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.type.Leaf;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * Turns reads by id into loads. All reads of one component of one entity share a look-up. The branches to the store's
 * full search are the loop's own, so HotSpot leaves them out of a loop that never takes them.
 */
final class IdAccess {
    /** {@code found} is a constant on each way to it, which lets HotSpot send each straight past a later test. */
    private record Location(Node found, Node table, Node row) {}

    private record PartOfLocation(Component component, Node entity, int index) {}

    private static final int PARTS = 3;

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
        return locate(component, firstLeaf(component), entity).found();
    }

    Node get(Component component, Leaf leaf, Node entity) {
        return load(component, leaf, require(component, leaf, entity));
    }

    Value get(Component component, Node entity) {
        return read(component, require(component, firstLeaf(component), entity));
    }

    Value find(Component component, Node entity) {
        Location location = locate(component, firstLeaf(component), entity);
        return unit.records.orNull(location.found(), () -> read(component, location));
    }

    private Value read(Component component, Location location) {
        return unit.records.assemble(component.layout, leaf -> load(component, leaf, location));
    }

    private Node load(Component component, Leaf leaf, Location location) {
        return columns.load(columns.load(columns.byTable(component, leaf), location.table()), location.row());
    }

    private Location require(Component component, Leaf leaf, Node entity) {
        Location location = locate(component, leaf, entity);
        unit.joiner.choose(location.found(), () -> Special.NONE, () -> {
            flow.throwTo(
                    flow.catcher, support("missing", Effect.CALL, Node.WALK, columns.component(component), entity));
            throw new DeadEnd();
        });
        return location;
    }

    private Location locate(Component component, Leaf leaf, Node entity) {
        List<PartOfLocation> keys = IntStream.range(0, PARTS)
                .mapToObj(index -> new PartOfLocation(component, entity, index))
                .toList();
        Value[] parts = keys.stream().map(flow.path.facts::get).toArray(Value[]::new);
        if (!flow.path.facts.keySet().containsAll(keys)) {
            Node key = tableKey(entity);
            Node word = indexWord(entity);
            parts = unit.joiner.chooseAll(
                    support("hasColumn", Effect.READ, columns.byTable(component, leaf), key),
                    () -> at(flow.instruction(int.class, Effect.PURE, Opcodes.L2I, key), word),
                    () -> unit.joiner.chooseAll(
                            needsSearch(entity), () -> search(component, entity), IdAccess::nowhere));
            for (PartOfLocation part : keys) {
                flow.path.facts.put(part, parts[part.index()]);
            }
        }
        return new Location((Node) parts[0], (Node) parts[1], (Node) parts[2]);
    }

    private Value[] search(Component component, Node entity) {
        Node place = support("findValue", Effect.READ, Node.WALK, columns.component(component), entity);
        Node table = unit.linker.own(Places.class, "table", Effect.PURE, place);
        return unit.joiner.chooseAll(table, () -> at(table, place), IdAccess::nowhere);
    }

    private Value[] at(Node table, Node place) {
        return new Value[] {Node.ONE, table, unit.linker.own(Places.class, "row", Effect.PURE, place)};
    }

    private static Value[] nowhere() {
        return new Value[] {Node.ZERO, Node.ZERO, Node.ZERO};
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

    private static Leaf firstLeaf(Component component) {
        return component.layout.leaves().get(0);
    }
}
