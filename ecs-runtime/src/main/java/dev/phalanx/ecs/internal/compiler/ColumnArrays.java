package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.LeafField;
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
final class ColumnArrays extends CompilationPart {
    /** Whether the table has each optional component that the present copy of the loop is made for. */
    final Map<Component, IrNode> inThisCopy = new HashMap<>();

    ColumnArrays(Compilation unit) {
        super(unit);
    }

    IrNode component(Component component) {
        return component(component, Scope.START);
    }

    /** Lets the loop run only where a question about a component, put to {@link LoopSupport}, has this answer. */
    void require(Component component, String question, boolean answer) {
        unit.guards.require(
                List.of(component, question),
                answer,
                () -> unit.linker.own(
                        LoopSupport.class, question, Effect.READ, IrNode.WALK, component(component, Scope.GUARD)));
    }

    /** Whether the run's table has columns for a component. */
    IrNode isInTable(Component component) {
        if (unit.request.inAllTables().contains(component)) {
            require(component, "isInAllTables", true);
            return IrNode.ONE;
        }
        unit.assumptions.noteOptional(component);
        return inThisCopy.getOrDefault(component, askTableFor(component));
    }

    IrNode askTableFor(Component component) {
        return perRun("isInTable", component, Effect.READ);
    }

    /** A field's column in every table. */
    IrNode byTable(Component component, LeafField leaf) {
        return flow.hoistWhileClean(Scope.START, List.of(leaf, "byTable"), () -> {
            IrNode columns = unit.linker.own(
                    Component.class, "columnsByTable", Effect.READ, component(component), IrNode.number(leaf.index()));
            return unit.linker.as(columns, columnType(leaf).arrayType());
        });
    }

    /** A field's column in the run's table, which must have it wherever the result is used. */
    IrNode inRun(Component component, LeafField leaf) {
        Supplier<IrNode> load = () -> inTable(
                component,
                leaf,
                flow.hoist(
                        Scope.START,
                        "table",
                        () -> unit.linker.own(RowWalk.class, "tableId", Effect.READ, IrNode.WALK)));
        // Only the tables of new entities can grow under a loop.
        return unit.request.shape().growing()
                ? flow.hoistWhileClean(Scope.START, leaf, load)
                : flow.hoist(Scope.START, leaf, load);
    }

    /** A field's column in a table, or null if there is none. */
    IrNode inTable(Component component, LeafField leaf, IrNode table) {
        IrNode column = unit.linker.own(LoopSupport.class, "column", Effect.READ, byTable(component, leaf), table);
        return unit.linker.as(column, columnType(leaf));
    }

    /** What {@link LoopSupport} gives for a component in the run's table. */
    IrNode perRun(String question, Component component, Effect effect) {
        return flow.hoist(
                Scope.START,
                List.of(component, question),
                () -> unit.linker.own(LoopSupport.class, question, effect, IrNode.WALK, component(component)));
    }

    IrNode entities() {
        return flow.hoist(
                Scope.START,
                "entities",
                () -> unit.linker.own(LoopSupport.class, "entities", Effect.READ, IrNode.WALK));
    }

    IrNode entityIndex() {
        return flow.hoistWhileClean(
                Scope.START,
                "index",
                () -> unit.linker.own(LoopSupport.class, "entityIndex", Effect.READ, IrNode.WALK));
    }

    /** An element at an index that is known to be in range. */
    IrNode load(IrNode array, IrNode index) {
        Class<?> element = array.type.componentType();
        return flow.instruction(element, Effect.READ, Type.getType(element).getOpcode(Opcodes.IALOAD), array, index);
    }

    void store(IrNode array, IrNode index, IrNode value) {
        Class<?> element = array.type.componentType();
        // A reference is checked against the array's class.
        Effect effect = element.isPrimitive() ? Effect.STORE : Effect.CALL;
        flow.instruction(void.class, effect, Type.getType(element).getOpcode(Opcodes.IASTORE), array, index, value);
    }

    private IrNode component(Component component, Scope scope) {
        IrNode type = IrNode.number(component.layout.serial);
        return flow.hoist(
                scope,
                component,
                () -> unit.linker.own(LoopSupport.class, "component", Effect.READ, IrNode.WALK, type));
    }

    private Class<?> columnType(LeafField leaf) {
        return unit.linker.nameable(leaf.type()).arrayType();
    }
}
