package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.compiler.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import dev.phalanx.ecs.internal.compiler.Value.Special;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.type.Leaf;
import java.util.List;

/** Turns reads by id into loads. All reads of one component of one entity share a look-up. */
final class IdAccess {
    /** The table is zero if the entity is dead or lacks the component. */
    private record Location(Node table, Node row) {}

    private final Compilation unit;
    private final FlowBuilder flow;
    private final ColumnArrays columns;

    IdAccess(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
        columns = unit.columns;
    }

    Value isAlive(Node entity) {
        Node word = indexWord(entity);
        return unit.joiner.choose(
                unit.linker.own(Ids.class, "isLocal", Effect.PURE, entity),
                () -> unit.linker.own(LoopSupport.class, "isAlive", Effect.READ, Node.WALK, entity),
                () -> unit.linker.own(Places.class, "isOf", Effect.PURE, word, entity));
    }

    Node has(Component component, Node entity) {
        Node table = locate(component, firstLeaf(component), entity).table();
        return unit.linker.own(Integer.class, "signum", Effect.PURE, table);
    }

    Node get(Component component, Leaf leaf, Node entity) {
        return load(component, leaf, require(component, leaf, entity));
    }

    Value get(Component component, Node entity) {
        return read(component, require(component, firstLeaf(component), entity));
    }

    Value find(Component component, Node entity) {
        Location location = locate(component, firstLeaf(component), entity);
        return unit.records.orNull(location.table(), () -> read(component, location));
    }

    private Value read(Component component, Location location) {
        return unit.records.assemble(component.layout, leaf -> load(component, leaf, location));
    }

    private Node load(Component component, Leaf leaf, Location location) {
        return columns.load(columns.load(columns.byTable(component, leaf), location.table()), location.row());
    }

    private Location require(Component component, Leaf leaf, Node entity) {
        Location location = locate(component, leaf, entity);
        unit.joiner.choose(location.table(), () -> Special.NONE, () -> {
            flow.throwTo(
                    flow.catcher,
                    unit.linker.own(
                            LoopSupport.class,
                            "missing",
                            Effect.CALL,
                            Node.WALK,
                            columns.component(component),
                            entity));
            throw new DeadEnd();
        });
        return location;
    }

    /** The branch to the store's full search is the loop's own, so HotSpot leaves it out where it is not used. */
    private Location locate(Component component, Leaf leaf, Node entity) {
        Object tableKey = List.of(component, entity, "table");
        Object rowKey = List.of(component, entity, "row");
        if (flow.path.facts.get(tableKey) instanceof Node table && flow.path.facts.get(rowKey) instanceof Node row) {
            return new Location(table, row);
        }
        Node word = indexWord(entity);
        Node settled = unit.linker.own(
                LoopSupport.class, "settledTable", Effect.READ, word, entity, columns.byTable(component, leaf));
        Value[] found = unit.joiner.chooseAll(settled, () -> new Value[] {settled, part("row", word)}, () -> {
            Node unusual = unit.linker.own(LoopSupport.class, "needsSearch", Effect.PURE, word, entity);
            return unit.joiner.chooseAll(
                    unusual, () -> search(component, entity), () -> new Value[] {Node.ZERO, Node.ZERO});
        });
        flow.path.facts.put(tableKey, found[0]);
        flow.path.facts.put(rowKey, found[1]);
        return new Location((Node) found[0], (Node) found[1]);
    }

    private Value[] search(Component component, Node entity) {
        Node place = unit.linker.own(
                LoopSupport.class, "findValue", Effect.READ, Node.WALK, columns.component(component), entity);
        return new Value[] {part("table", place), part("row", place)};
    }

    private Node indexWord(Node entity) {
        return flow.fact(
                List.of(entity, "word"),
                () -> unit.linker.own(LoopSupport.class, "indexWord", Effect.READ, columns.entityIndex(), entity));
    }

    private Node part(String name, Node place) {
        return unit.linker.own(Places.class, name, Effect.PURE, place);
    }

    private static Leaf firstLeaf(Component component) {
        return component.layout.leaves().get(0);
    }
}
