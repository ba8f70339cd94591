package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.compiler.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.Leaf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Loads the arrays that the loop works on, each once, before the rows. A {@link Component} here is only that of the
 * world which asked for the compilation; the generated code looks up its own.
 */
final class ColumnArrays {
    /** Whether the table has each optional component that the present copy of the loop is made for. */
    final Map<Component, Node> inThisCopy = new HashMap<>();

    private final Compilation unit;
    private final FlowBuilder flow;

    ColumnArrays(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
    }

    Node component(Component component) {
        return component(component, Scope.START);
    }

    /** Lets the loop run only where a question about a component, put to {@link LoopSupport}, has this answer. */
    void require(Component component, String question, boolean answer) {
        unit.guards.require(
                List.of(component, question),
                answer,
                () -> unit.linker.own(
                        LoopSupport.class, question, Effect.READ, Node.WALK, component(component, Scope.GUARD)));
    }

    /** Whether the run's table has columns for a component. */
    Node isInTable(Component component) {
        if (unit.request.inAllTables().contains(component)) {
            require(component, "isInAllTables", true);
            return Node.ONE;
        }
        unit.assumptions.noteOptional(component);
        return inThisCopy.getOrDefault(component, askTableFor(component));
    }

    Node askTableFor(Component component) {
        return perRun("isInTable", component, Effect.READ);
    }

    /** A field's column in every table. */
    Node byTable(Component component, Leaf leaf) {
        return flow.hoistWhileClean(Scope.START, List.of(leaf, "byTable"), () -> {
            Node columns = unit.linker.own(
                    Component.class, "columnsByTable", Effect.READ, component(component), Node.number(leaf.index()));
            return unit.linker.as(columns, columnType(leaf).arrayType());
        });
    }

    /** A field's column in the run's table, which must have it wherever the result is used. */
    Node inRun(Component component, Leaf leaf) {
        Supplier<Node> load = () -> inTable(
                component,
                leaf,
                flow.hoist(
                        Scope.START, "table", () -> unit.linker.own(RowWalk.class, "tableId", Effect.READ, Node.WALK)));
        // Only the tables of new entities can grow under a loop.
        return unit.request.shape().growing()
                ? flow.hoistWhileClean(Scope.START, leaf, load)
                : flow.hoist(Scope.START, leaf, load);
    }

    /** A field's column in a table, or null if there is none. */
    Node inTable(Component component, Leaf leaf, Node table) {
        Node column = unit.linker.own(LoopSupport.class, "column", Effect.READ, byTable(component, leaf), table);
        return unit.linker.as(column, columnType(leaf));
    }

    /** What {@link LoopSupport} gives for a component in the run's table. */
    Node perRun(String question, Component component, Effect effect) {
        return flow.hoist(
                Scope.START,
                List.of(component, question),
                () -> unit.linker.own(LoopSupport.class, question, effect, Node.WALK, component(component)));
    }

    Node entities() {
        return flow.hoist(
                Scope.START, "entities", () -> unit.linker.own(LoopSupport.class, "entities", Effect.READ, Node.WALK));
    }

    Node entityIndex() {
        return flow.hoistWhileClean(
                Scope.START, "index", () -> unit.linker.own(LoopSupport.class, "entityIndex", Effect.READ, Node.WALK));
    }

    /** An element at an index that is known to be in range. */
    Node load(Node array, Node index) {
        Class<?> element = array.type.componentType();
        return flow.instruction(element, Effect.READ, Type.getType(element).getOpcode(Opcodes.IALOAD), array, index);
    }

    void store(Node array, Node index, Node value) {
        Class<?> element = array.type.componentType();
        // A reference is checked against the array's class.
        Effect effect = element.isPrimitive() ? Effect.STORE : Effect.CALL;
        flow.instruction(void.class, effect, Type.getType(element).getOpcode(Opcodes.IASTORE), array, index, value);
    }

    private Node component(Component component, Scope scope) {
        Node type = Node.number(component.layout.serial);
        return flow.hoist(
                scope, component, () -> unit.linker.own(LoopSupport.class, "component", Effect.READ, Node.WALK, type));
    }

    private Class<?> columnType(Leaf leaf) {
        return unit.linker.nameable(leaf.type()).arrayType();
    }
}
