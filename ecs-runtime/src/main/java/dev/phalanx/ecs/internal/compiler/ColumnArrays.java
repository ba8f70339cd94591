package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.LeafField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    /** Lets the loop run only where {@link LoopSupport} gives this answer about a component, and returns the answer. */
    boolean require(Component component, String question, boolean answer) {
        Supplier<IrNode> test =
                () -> linker.support(question, Effect.READ, IrNode.WALK, component(component, Scope.GUARD));
        unit.guards.require(List.of(component, question), answer, test);
        return answer;
    }

    /** Calls a method of {@link LoopSupport} that takes the walk, a component, and then these arguments. */
    IrNode support(String method, Effect effect, Component component, IrNode... more) {
        Stream<IrNode> arguments = Stream.concat(Stream.of(IrNode.WALK, component(component)), Stream.of(more));
        return linker.support(method, effect, arguments.toArray(IrNode[]::new));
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
        return flow.hoistWhileClean(List.of(leaf, "byTable"), () -> {
            IrNode columns = linker.own(
                    Component.class, "columnsByTable", Effect.READ, component(component), IrNode.number(leaf.index()));
            return linker.as(columns, columnType(leaf).arrayType());
        });
    }

    /** A field's column in the run's table, which must have it wherever the result is used. */
    IrNode inRun(Component component, LeafField leaf) {
        Supplier<IrNode> table = () -> linker.walk("tableId", Effect.READ);
        Supplier<IrNode> load = () -> inTable(component, leaf, flow.hoist("table", table));
        // Only the tables of new entities can grow under a loop.
        return unit.request.shape().growing() ? flow.hoistWhileClean(leaf, load) : hoistUnlessLeaving(leaf, load);
    }

    /** A field's column in a table, or null if there is none. */
    IrNode inTable(Component component, LeafField leaf, IrNode table) {
        IrNode column = linker.support("column", Effect.READ, byTable(component, leaf), table);
        return linker.as(column, columnType(leaf));
    }

    /** What {@link LoopSupport} gives for a component in the run's table. */
    IrNode perRun(String question, Component component, Effect effect) {
        return flow.hoist(List.of(component, question), () -> support(question, effect, component));
    }

    IrNode entities() {
        return hoistUnlessLeaving("entities", () -> linker.support("entities", Effect.READ, IrNode.WALK));
    }

    IrNode entityIndex() {
        return flow.hoistWhileClean("index", () -> linker.support("entityIndex", Effect.READ, IrNode.WALK));
    }

    /** An element at an index that is known to be in range. */
    IrNode load(IrNode array, IrNode index) {
        Class<?> element = array.type.componentType();
        return flow.instruction(element, Effect.READ, Type.getType(element).getOpcode(Opcodes.IALOAD), array, index);
    }

    IrNode store(IrNode array, IrNode index, IrNode value) {
        Class<?> element = array.type.componentType();
        // A reference is checked against the array's class.
        Effect effect = element.isPrimitive() ? Effect.STORE : Effect.CALL;
        return flow.instruction(
                void.class, effect, Type.getType(element).getOpcode(Opcodes.IASTORE), array, index, value);
    }

    /** A row that will leave the loop loads an array anew. One that outlived the row's call would stay on the stack. */
    private IrNode hoistUnlessLeaving(Object key, Supplier<IrNode> load) {
        boolean leaving = flow.path.affectedOthers.equals(IrNode.ONE) && !unit.request.callsOften();
        return leaving ? flow.term(key, load) : flow.hoist(key, load);
    }

    private IrNode component(Component component, Scope scope) {
        IrNode type = IrNode.number(component.layout.serial);
        return flow.hoist(scope, component, () -> linker.support("component", Effect.READ, IrNode.WALK, type));
    }

    Class<?> columnType(LeafField leaf) {
        return linker.nameable(leaf.type()).arrayType();
    }
}
