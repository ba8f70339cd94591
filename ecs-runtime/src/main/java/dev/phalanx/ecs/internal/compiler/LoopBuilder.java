package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.codegen.BasicBlock;
import dev.phalanx.ecs.internal.codegen.FlowBuilder;
import dev.phalanx.ecs.internal.codegen.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.codegen.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.codegen.FlowPath;
import dev.phalanx.ecs.internal.codegen.FlowPath.Arrival;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.ecs.internal.compiled.LoopShape;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Component;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/**
 * Builds the loop around a body. Over a range it is this:
 *
 * <pre>{@code
 * // START: the captured values, and this table's columns
 * for (int i = walk.runFrom(), to = walk.runTo(); i < to; i++) {
 *     // the body
 *     if (called && (walk.isStaleAfter(i) || assigned)) {
 *         walk.resumeAfter(i);
 *         return LEFT;
 *     }
 * }
 * return DONE;
 * }</pre>
 *
 * <p>Over a list, it takes each row's number from an array. Over words, it takes the bits of a mask, and then the
 * table's next word. Unless the tables are short, going on to the next one is left to the caller: what an outer loop
 * kept in variables would take registers from the rows.
 */
final class LoopBuilder extends CompilationPart {
    /** The first blocks of the two methods of a {@link CompiledLoop}. */
    record Methods(BasicBlock fits, BasicBlock run) {}

    /** The next row that is left out, and its number among those. */
    private record Gap(IrNode row, IrNode number) {
        Gap() {
            this(IrNode.phi(int.class), IrNode.phi(int.class));
        }

        Map<IrNode, IrNode> movesFrom(Gap value) {
            Map<IrNode, IrNode> moves = new LinkedHashMap<>();
            moves.put(row, value.row);
            moves.put(number, value.number);
            return moves;
        }
    }

    private final IrNode index;
    private final LoopShape shape;
    private final boolean byWords;
    private final boolean skipsGaps;
    private final BasicBlock start;

    /** The index, the position in the list, or the rest of the mask. */
    private final IrNode position;

    private final Map<Accumulator, IrNode> sums = new LinkedHashMap<>();
    private final Map<Accumulator, IrNode> sumsBeforeRun = new LinkedHashMap<>();
    private final BasicBlock nextRun = new BasicBlock();
    private final BasicBlock runEnd = new BasicBlock();
    private final BasicBlock nextRow = new BasicBlock();

    /** The end of the range or list, or the first row of the word. */
    private IrNode bound = IrNode.ZERO;

    private final Gap gap = new Gap();
    private final Gap gapAfterRow = new Gap();

    /** Where a visited row and a gap meet. With two ways back, HotSpot would not see a counted loop. */
    private final BasicBlock rowEnd = new BasicBlock();

    private LoopBuilder(Compilation unit) {
        super(unit);
        index = unit.rows.index;
        shape = unit.request.shape();
        byWords = shape.rows() == RowPlan.WORD;
        start = flow.scope(Scope.START).block;
        skipsGaps = shape.rows() == LoopShape.RANGE_WITH_GAPS;
        position = shape.rows() == RowPlan.RANGE || skipsGaps ? index : IrNode.phi(byWords ? long.class : int.class);
    }

    static Methods buildMethods(Compilation unit) {
        FlowBuilder flow = unit.flow;
        Methods methods = new Methods(flow.scope(Scope.GUARD).block, flow.scope(Scope.START).block);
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

    /** Adds the loop at the end of the current path. */
    private void build() {
        flow.path.block.jumpTo(nextRun, Map.of());
        beginIn(nextRun);
        boolean listed = shape.rows() == RowPlan.LIST;
        IrNode from = rowNumber(listed ? "runPosition" : "runFrom");
        bound = byWords
                ? arithmetic(Opcodes.IAND, from, IrNode.number(-64))
                : rowNumber(listed ? "runEndPosition" : "runTo");
        unit.assumptions.carried().forEach(sum -> sumsBeforeRun.put(sum, unit.sums.load(sum)));
        sumsBeforeRun.forEach((sum, value) -> sums.put(sum, IrNode.phi(value.type)));
        goToRow(
                byWords ? linker.walk("runMask", Effect.READ) : from,
                skipsGaps ? gap.movesFrom(gapNumbered(IrNode.ZERO)) : Map.of());
        if (!byWords) {
            beginIn(runEnd);
            flow.path.terms.putAll(sums);
            unit.sums.storeDeferred(sumsBeforeRun);
            endTable(flow.path, "takeFollowingRange");
        }
        beginIn(nextRow);
        flow.path.terms.putAll(sums);
        try {
            takeRow();
            flow.hasEffects = false;
            visit();
            unit.keepsToItsRow &= !flow.hasEffects;
            unit.sums.checkDeferred();
            endRow();
        } catch (DeadEnd alwaysThrows) {
            unit.keepsToItsRow = false;
            flow.hasEffects = true;
            unit.sums.checkDeferred();
        }
    }

    private void beginIn(BasicBlock block) {
        flow.path = new FlowPath();
        flow.path.block = block;
    }

    /** Tests at the bottom of the loop. With a test at the top, HotSpot does not count one that is inside another. */
    private void goToRow(IrNode next, Map<IrNode, IrNode> gapMoves) {
        Map<IrNode, IrNode> moves = new LinkedHashMap<>(gapMoves);
        moves.put(position, next);
        sums.forEach((sum, variable) -> moves.put(variable, unit.sums.get(sum)));
        if (byWords) {
            flow.path.block.jumpTo(nextRow, moves);
            return;
        }
        BasicBlock test = new BasicBlock();
        flow.path.block.jumpTo(test, moves);
        test.branchTo(nextRow, runEnd, Opcodes.IF_ICMPLT, position, bound);
    }

    private void takeRow() {
        if (shape.rows() == RowPlan.LIST) {
            enterRow(unit.columns.load(flow.hoist("list", () -> linker.walk("listed", Effect.READ)), position));
        } else if (byWords) {
            takeRowOfWord();
        } else if (skipsGaps) {
            skipGap();
        }
    }

    private void takeRowOfWord() {
        IrNode left = flow.instruction(int.class, Effect.PURE, Opcodes.LCMP, position, IrNode.number(0L));
        FlowPath wordEnded = flow.branch(Opcodes.IFEQ, left);
        FlowPath going = flow.path;
        flow.path = wordEnded;
        unit.sums.storeDeferred(sumsBeforeRun);
        endTable(flow.branchIfZero(linker.walk("takeFollowingWord", Effect.STORE)), "takeWordOfAnyTable");
        flow.path.block.jumpTo(nextRun, Map.of());
        flow.path = going;
        IrNode bit = linker.own(Long.class, "numberOfTrailingZeros", Effect.PURE, position);
        // HotSpot would widen both terms of a sum to 64 bits, and add them again.
        enterRow(arithmetic(Opcodes.IOR, bound, bit));
    }

    private void skipGap() {
        FlowPath inGap = flow.branch(Opcodes.IF_ICMPEQ, index, gap.row);
        FlowPath going = flow.path;
        flow.path = inGap;
        Gap following = gapNumbered(arithmetic(Opcodes.IADD, gap.number, IrNode.ONE));
        flow.path.block.jumpTo(rowEnd, gapAfterRow.movesFrom(following));
        beginIn(rowEnd);
        goToRow(nextPosition(), gap.movesFrom(gapAfterRow));
        flow.path = going;
    }

    private Gap gapNumbered(IrNode number) {
        return new Gap(
                unit.columns.load(flow.hoist("gaps", () -> linker.walk("gapRows", Effect.READ)), number), number);
    }

    private void enterRow(IrNode number) {
        BasicBlock row = new BasicBlock();
        flow.path.block.jumpTo(row, Map.of(index, number));
        flow.path.block = row;
    }

    /** Returns, or starts over if this method of the walk has taken a run in another table. */
    private void endTable(FlowPath ended, String take) {
        if (!shape.acrossTables()) {
            flow.returnFrom(ended, CompiledLoop.DONE);
            return;
        }
        FlowPath going = flow.path;
        flow.path = ended;
        flow.returnFrom(flow.branchIfZero(linker.walk(take, Effect.STORE)), CompiledLoop.DONE);
        flow.path.block.jumpTo(start, Map.of());
        flow.path = going;
    }

    /**
     * HotSpot unrolls no loop that has a call, however rare, and keeps its arrays on the stack. So a row that has made
     * a call returns, unless that is known to happen often.
     */
    private void endRow() {
        IrNode affected = flow.path.affectedOthers;
        if (!affected.isZero()) {
            FlowPath clean = affected.constant == null ? flow.branchIfOthersUnaffected() : null;
            leaveIfStale();
            if (clean != null && !unit.request.callsOften()) {
                leave(CompiledLoop.CALLED);
                flow.path = clean;
            } else if (clean != null) {
                unit.joiner.join(List.of(new Arrival(clean), new Arrival(flow.path)));
            }
        }
        if (skipsGaps) {
            flow.path.block.jumpTo(rowEnd, gapAfterRow.movesFrom(gap));
        } else {
            goToRow(nextPosition(), Map.of());
        }
    }

    private IrNode nextPosition() {
        return byWords
                ? arithmetic(Opcodes.LAND, position, arithmetic(Opcodes.LSUB, position, IrNode.number(1L)))
                : arithmetic(Opcodes.IADD, position, IrNode.ONE);
    }

    private void visit() {
        ClassInitialiser.of(unit.request.body().getClass()).noteDone();
        IrNode receiver = unit.guards.atStart(unit.body);
        boolean stoppable = shape.stoppable();
        Class<?> owner = stoppable ? Predicate.class : Consumer.class;
        MethodType type = MethodType.methodType(stoppable ? boolean.class : void.class, Object.class);
        String name = stoppable ? "test" : "accept";
        List<IrValue> arguments = List.of(receiver, Special.ROW);
        Invocation call = new Invocation(owner, Opcodes.INVOKEINTERFACE, owner, name, type, arguments);
        IrValue going = unit.calls.invoke(call, Object.class);
        if (stoppable) {
            FlowPath stopped = flow.branchIfZero((IrNode) going);
            FlowPath rest = flow.path;
            flow.path = stopped;
            unit.sums.storeDeferred(sumsBeforeRun);
            flow.returnFrom(flow.path, CompiledLoop.STOPPED);
            flow.path = rest;
        }
    }

    private void leaveIfStale() {
        flow.hoist("arrays", () -> linker.walk("noteArrays", Effect.STORE));
        IrNode pending = flow.hoist("pending", () -> linker.walk("pending", Effect.READ));
        List<FlowPath> leaving = new ArrayList<>();
        leaving.add(flow.branch(Opcodes.IFNE, linker.walk("isStaleAfter", Effect.STORE, index, pending)));
        leaving.addAll(unit.guards.branchIfAssigned());
        leaving.addAll(unit.rows.branchIfOuterRowMoved());
        FlowPath going = flow.path;
        unit.joiner.join(leaving.stream().map(Arrival::new).toList());
        leave(CompiledLoop.LEFT);
        flow.path = going;
    }

    private void leave(int ending) {
        linker.walk("resumeAfter", Effect.STORE, index);
        flow.returnFrom(flow.path, ending);
    }

    /** The mask changes no row's number. Without knowing their range, HotSpot vectorises only short bodies. */
    private IrNode rowNumber(String method) {
        return arithmetic(
                Opcodes.IAND, linker.walk(method, Effect.READ), IrNode.number((1 << PackedPlaces.ROW_BITS) - 1));
    }

    private IrNode arithmetic(int opcode, IrNode left, IrNode right) {
        return flow.instruction(left.type, Effect.PURE, opcode, left, right);
    }
}
