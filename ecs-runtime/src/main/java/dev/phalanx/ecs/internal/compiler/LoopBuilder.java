package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
import dev.phalanx.ecs.internal.compiler.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.compiler.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.compiler.FlowPath.Arrival;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import dev.phalanx.ecs.internal.compiler.Value.Special;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    private final boolean byWords;

    /** The index, or the rest of the mask. */
    private final Node position;

    /** Where the inner loop begins, or goes on after a call into the unknown. */
    private final Node start;

    private final Map<Accumulator, Node> sums = new LinkedHashMap<>();
    private final BasicBlock nextRun = new BasicBlock();
    private final BasicBlock resume = new BasicBlock();
    private final BasicBlock nextRow = new BasicBlock();

    LoopBuilder(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
        index = unit.rows.index;
        byWords = unit.request.shape().byWords();
        position = byWords ? Node.phi(long.class) : index;
        start = Node.phi(position.type);
    }

    Result build() {
        BasicBlock fits = flow.scope(Scope.GUARD).block;
        // A parallel loop must know which row has failed.
        flow.beforeThrowingOut(thrown -> {
            unit.rows.showRow();
            return unit.linker.as(thrown, Throwable.class);
        });
        flow.scope(Scope.PASS).block.jumpTo(nextRun, Map.of());
        flow.path.block = nextRun;
        flow.returnBoolean(flow.branchIfZero(walk(byWords ? "takeWord" : "takeRange", Effect.STORE)), true);
        flow.path.block.jumpTo(flow.scope(Scope.RUN).block, Map.of());
        flow.scope(Scope.RUN).block.jumpTo(resume, Map.of(start, perRun(byWords ? "runMask" : "runFrom")));

        beginIn(resume);
        unit.assumptions.carried().forEach(sum -> sums.put(sum, Node.phi(unit.sums.get(sum).type)));
        goToRow(start);
        beginIn(nextRow);
        flow.path.facts.putAll(sums);
        try {
            takeRow();
            visit();
            endRow();
        } catch (DeadEnd alwaysThrows) {
            flow.position = null;
        }
        flow.returnBoolean(flow.scope(Scope.GUARD), true);
        return new Result(fits, flow.scope(Scope.PASS).block);
    }

    private void beginIn(BasicBlock block) {
        flow.path = new FlowPath();
        flow.path.block = block;
    }

    private void goToRow(Node next) {
        Map<Node, Node> moves = new LinkedHashMap<>(Map.of(position, next));
        sums.forEach((sum, variable) -> moves.put(variable, unit.sums.get(sum)));
        flow.path.block.jumpTo(nextRow, moves);
    }

    private void takeRow() {
        if (!byWords) {
            flow.branch(Opcodes.IF_ICMPGE, index, perRun("runTo")).block.jumpTo(nextRun, Map.of());
            return;
        }
        Node left = flow.instruction(int.class, Effect.PURE, Opcodes.LCMP, position, Node.number(0L));
        flow.branch(Opcodes.IFEQ, left).block.jumpTo(nextRun, Map.of());
        Node base = flow.hoist(Scope.RUN, "base", () -> arithmetic(Opcodes.IAND, perRun("runFrom"), Node.number(-64)));
        Node bit = unit.linker.own(Long.class, "numberOfTrailingZeros", Effect.PURE, position);
        BasicBlock row = new BasicBlock();
        flow.path.block.jumpTo(row, Map.of(index, arithmetic(Opcodes.IADD, base, bit)));
        flow.path.block = row;
    }

    /** A row that has made a call leaves the inner loop. HotSpot unrolls no loop that has a call, however rare. */
    private void endRow() {
        if (!flow.path.isClean()) {
            FlowPath clean = flow.path.called.constant == null ? flow.branchIfClean() : null;
            leaveIfStale();
            flow.path.block.jumpTo(resume, Map.of(start, nextPosition()));
            if (clean == null) {
                return;
            }
            flow.path = clean;
        }
        goToRow(nextPosition());
    }

    private Node nextPosition() {
        return byWords
                ? arithmetic(Opcodes.LAND, position, arithmetic(Opcodes.LSUB, position, Node.number(1L)))
                : arithmetic(Opcodes.IADD, position, Node.ONE);
    }

    private void visit() {
        ClassInitialiser.of(unit.request.body().getClass()).noteDone();
        Node receiver = unit.guards.atStart(unit.body);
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
    }

    private void leaveIfStale() {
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
