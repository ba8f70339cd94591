package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.compiler.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.compiler.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.compiler.FlowPath.Arrival;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import dev.phalanx.ecs.internal.compiler.Value.Special;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/**
 * Builds the loop around a body. Over ranges it is this, and over words the inner loop takes the bits of a mask:
 *
 * <pre>{@code
 * // PASS: captured values, and each field's columns by table
 * while (walk.takeRange()) {
 *     // RUN: this table's columns
 *     for (int i = walk.runFrom(), to = walk.runTo(); i < to; i++) {
 *         // the body
 *         if (called && (walk.isStaleAfter(i) || assigned)) {
 *             walk.resumeAfter(i);
 *             return true;
 *         }
 *     }
 * }
 * return true;
 * }</pre>
 */
final class LoopBuilder {
    /** The first blocks of the two methods of a {@link CompiledLoop}. */
    record Result(BasicBlock fits, BasicBlock run) {}

    private final Compilation unit;
    private final FlowBuilder flow;
    private final Node index;
    private final BasicBlock nextRun = new BasicBlock();
    private final BasicBlock nextRow = new BasicBlock();

    LoopBuilder(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
        index = unit.rows.index;
    }

    Result build() {
        BasicBlock fits = flow.scope(Scope.GUARD).block;
        boolean byWords = unit.request.shape().byWords();
        flow.scope(Scope.PASS).block.jumpTo(nextRun, Map.of());
        flow.path.block = nextRun;
        flow.returnBoolean(flow.branchIfZero(walk(byWords ? "takeWord" : "takeRange", Effect.STORE)), true);
        flow.path.block.jumpTo(flow.scope(Scope.RUN).block, Map.of());
        flow.path = new FlowPath();
        flow.path.block = nextRow;
        try {
            if (byWords) {
                loopOverWord();
            } else {
                loopOverRange();
            }
        } catch (DeadEnd alwaysThrows) {
            flow.position = null;
        }
        flow.returnBoolean(flow.scope(Scope.GUARD), true);
        return new Result(fits, flow.scope(Scope.PASS).block);
    }

    private void loopOverRange() {
        flow.scope(Scope.RUN).block.jumpTo(nextRow, Map.of(index, perRun("runFrom")));
        flow.branch(Opcodes.IF_ICMPGE, index, perRun("runTo")).block.jumpTo(nextRun, Map.of());
        visit();
        flow.path.block.jumpTo(nextRow, Map.of(index, arithmetic(Opcodes.IADD, index, Node.ONE)));
    }

    private void loopOverWord() {
        Node mask = Node.phi(long.class);
        Node base = flow.hoist(Scope.RUN, "base", () -> arithmetic(Opcodes.IAND, perRun("runFrom"), Node.number(-64)));
        flow.scope(Scope.RUN).block.jumpTo(nextRow, Map.of(mask, perRun("runMask")));
        Node left = flow.instruction(int.class, Effect.PURE, Opcodes.LCMP, mask, Node.number(0L));
        flow.branch(Opcodes.IFEQ, left).block.jumpTo(nextRun, Map.of());
        Node bit = unit.linker.own(Long.class, "numberOfTrailingZeros", Effect.PURE, mask);
        BasicBlock row = new BasicBlock();
        flow.path.block.jumpTo(row, Map.of(index, arithmetic(Opcodes.IADD, base, bit)));
        flow.path.block = row;
        visit();
        Node rest = arithmetic(Opcodes.LAND, mask, arithmetic(Opcodes.LSUB, mask, Node.number(1L)));
        flow.path.block.jumpTo(nextRow, Map.of(mask, rest));
    }

    private void visit() {
        Object body = unit.request.body();
        ClassInitialiser.of(body.getClass()).noteDone();
        Node receiver = unit.guards.atStart(new Symbol(null, null, body));
        boolean stoppable = unit.request.shape().stoppable();
        Class<?> owner = stoppable ? Predicate.class : Consumer.class;
        MethodType type = MethodType.methodType(stoppable ? boolean.class : void.class, Object.class);
        Value going = unit.calls.invoke(
                new Call(
                        owner,
                        Opcodes.INVOKEINTERFACE,
                        owner,
                        stoppable ? "test" : "accept",
                        type,
                        List.of(receiver, Special.ROW)),
                Object.class);
        if (stoppable) {
            flow.returnBoolean(flow.branchIfZero((Node) going), false);
        }
        unit.joiner.choose(flow.path.called, this::leaveIfStale, () -> Special.NONE);
    }

    private Value leaveIfStale() {
        flow.hoist(Scope.PASS, "arrays", () -> walk("noteArrays", Effect.STORE));
        List<FlowPath> leaving = new ArrayList<>();
        leaving.add(flow.branch(
                Opcodes.IFNE, unit.linker.own(RowWalk.class, "isStaleAfter", Effect.STORE, Node.WALK, index)));
        leaving.addAll(unit.guards.branchIfAssigned());
        FlowPath going = flow.path;
        unit.joiner.join(leaving.stream().map(Arrival::new).toList());
        unit.linker.own(RowWalk.class, "resumeAfter", Effect.STORE, Node.WALK, index);
        flow.returnBoolean(flow.path, true);
        flow.path = going;
        return Special.NONE;
    }

    private Node perRun(String question) {
        return flow.hoist(Scope.RUN, question, () -> walk(question, Effect.READ));
    }

    private Node walk(String method, Effect effect) {
        return unit.linker.own(RowWalk.class, method, effect, Node.WALK);
    }

    private Node arithmetic(int opcode, Node left, Node right) {
        return flow.instruction(left.type, Effect.PURE, opcode, left, right);
    }
}
