package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.BasicBlock;
import dev.phalanx.ecs.internal.codegen.FlowBuilder;
import dev.phalanx.ecs.internal.codegen.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.codegen.FlowPath;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.ecs.internal.store.Component;
import java.util.List;
import java.util.Map;

/** The first blocks of the two methods of a {@link CompiledLoop}. */
record LoopMethods(BasicBlock fits, BasicBlock run) {
    static LoopMethods build(Compilation unit) {
        FlowBuilder flow = unit.flow;
        LoopMethods methods = new LoopMethods(flow.scope(Scope.GUARD).block, flow.scope(Scope.START).block);
        // A parallel loop must know which row has failed.
        flow.beforeThrowingOut(thrown -> {
            unit.rows.showRow();
            return unit.linker.as(thrown, Throwable.class);
        });
        methods.run.jumpTo(flow.path.block, Map.of());
        addCopies(unit, unit.copiedFor());
        flow.returnFrom(flow.scope(Scope.GUARD), 1);
        return methods;
    }

    /** A table has a component for all its rows or none, so each combination gets a loop that need not ask. */
    private static void addCopies(Compilation unit, List<Component> optional) {
        if (optional.isEmpty()) {
            new LoopBuilder(unit).build();
            return;
        }
        Component first = optional.get(0);
        // An earlier attempt may have been the only one to reach the handle, and to guard it.
        unit.columns.require(first, "isKnown", true);
        FlowPath without = unit.flow.branchIfZero(unit.columns.askTableFor(first));
        unit.columns.inThisCopy.put(first, IrNode.ONE);
        addCopies(unit, optional.subList(1, optional.size()));
        unit.flow.path = without;
        unit.columns.inThisCopy.put(first, IrNode.ZERO);
        addCopies(unit, optional.subList(1, optional.size()));
    }
}
