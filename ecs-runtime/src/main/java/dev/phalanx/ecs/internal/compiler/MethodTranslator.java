package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.MethodCode;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.classes.SourcePosition;
import dev.phalanx.ecs.internal.codegen.FlowBuilder.DeadEnd;
import dev.phalanx.ecs.internal.codegen.FlowPath;
import dev.phalanx.ecs.internal.codegen.FlowPath.Arrival;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** Inlines one call of a method at the end of the current path. It does the jumps, returns and exception handlers. */
final class MethodTranslator extends CompilationPart {
    private final MethodCode method;
    private final @Nullable SourcePosition caller;
    private final @Nullable Consumer<IrNode> outerCatcher;
    private final Frame<IrValue> frame;
    private final InstructionTranslator instructions;
    private final Map<Integer, List<Arrival>> waiting = new HashMap<>();
    private final Map<Integer, LoopHeader> loops = new HashMap<>();
    private final List<Arrival> returns = new ArrayList<>();

    MethodTranslator(Compilation unit, MethodCode method) {
        super(unit);
        this.method = method;
        caller = flow.position;
        outerCatcher = flow.catcher;
        frame = new Frame<>(method.node.maxLocals, method.node.maxStack + 1);
        instructions = new InstructionTranslator(unit, method.owner, frame);
    }

    IrValue inline(List<IrValue> arguments) {
        IrValue[] locals = new IrValue[frame.getLocals()];
        Arrays.fill(locals, Special.NONE);
        int slot = 0;
        for (IrValue argument : arguments) {
            locals[slot] = argument;
            slot += argument.getSize();
        }
        restore(locals);
        goTo(0, stack());
        for (int index : method.order) {
            List<Arrival> arrivals = waiting.remove(index);
            if (arrivals != null) {
                boolean separate = unit.separatesCleanRows() && method.assignedByLoopAt(index) == null;
                Function<Arrival, Integer> kind = way -> !separate
                        ? 0
                        : way.path().isClean() ? 2 : way.path().affectedOthers.isZero() ? 1 : 0;
                arrivals.stream()
                        .collect(Collectors.groupingBy(kind, TreeMap::new, Collectors.toList()))
                        .values()
                        .forEach(alike -> translate(index, alike));
            }
        }
        flow.position = caller;
        flow.catcher = outerCatcher;
        return unit.joiner.join(returns)[0];
    }

    private void translate(int index, List<Arrival> arrivals) {
        flow.position = new SourcePosition(method, index, caller);
        List<TryCatchBlockNode> handlers = method.handlersAt(index);
        flow.catcher = handlers.isEmpty() ? outerCatcher : thrown -> handle(thrown, handlers);
        IrValue[] values = unit.joiner.join(arrivals);
        BitSet assigned = method.assignedByLoopAt(index);
        if (assigned != null) {
            LoopHeader header = new LoopHeader(unit, values, assigned);
            loops.put(index, header);
            values = header.values();
        }
        restore(values);
        try {
            execute(method.instruction(index), index + 1);
        } catch (DeadEnd ended) {
            return;
        } catch (AnalyzerException e) {
            throw new NotCompilable("its bytecode cannot be analysed", e);
        }
    }

    private void execute(AbstractInsnNode instruction, int next) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (instruction instanceof JumpInsnNode jump) {
            jump(opcode, method.indexOf(jump.label), next);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            switchTo(IntStream.rangeClosed(table.min, table.max).toArray(), table.labels, table.dflt);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            switchTo(lookup.keys.stream().mapToInt(key -> key).toArray(), lookup.labels, lookup.dflt);
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            returns.add(new Arrival(flow.path, opcode == Opcodes.RETURN ? Special.NONE : frame.pop()));
        } else if (opcode == Opcodes.ATHROW) {
            IrValue thrown = frame.pop();
            unit.types.checkNotNull(thrown);
            flow.throwTo(flow.catcher, unit.objects.real(thrown));
        } else {
            if (opcode >= 0) {
                unit.countInstruction(method);
                frame.execute(instruction, instructions);
            }
            goTo(next, stack());
        }
    }

    private void jump(int opcode, int target, int next) {
        switch (opcode) {
            case Opcodes.GOTO -> goTo(target, stack());
            case Opcodes.IFEQ, Opcodes.IFNULL -> jumpIfZero(frame.pop(), target, next);
            case Opcodes.IFNE, Opcodes.IFNONNULL -> jumpIfZero(frame.pop(), next, target);
            case Opcodes.IFLT, Opcodes.IFGE, Opcodes.IFGT, Opcodes.IFLE ->
                fork(flow.branch(opcode, (IrNode) frame.pop()), target, next);
            default -> {
                IrValue right = frame.pop();
                IrValue left = frame.pop();
                Boolean same = unit.objects.decideIdentity(left, right);
                if (same != null) {
                    goTo(same == (opcode == Opcodes.IF_ACMPEQ) ? target : next, stack());
                    return;
                }
                List<IrNode> both = unit.objects.real(List.of(left, right));
                fork(flow.branch(opcode, both.get(0), both.get(1)), target, next);
            }
        }
    }

    private void jumpIfZero(IrValue value, int ifZero, int otherwise) {
        IrNode test = unit.objects.presenceOf(value);
        Boolean known = flow.decide(test);
        if (known == null) {
            fork(flow.branchIfZero(test), ifZero, otherwise);
        } else {
            goTo(known ? otherwise : ifZero, stack());
        }
    }

    private void fork(FlowPath taken, int target, int next) {
        unit.hasBranches = true;
        goTo(next, stack());
        flow.path = taken;
        goTo(target, stack());
    }

    private void switchTo(int[] keys, List<LabelNode> labels, LabelNode otherwise) {
        unit.hasBranches = true;
        List<FlowPath> cases = flow.switchOn((IrNode) frame.pop(), keys);
        for (int i = 0; i < cases.size(); i++) {
            flow.path = cases.get(i);
            goTo(method.indexOf(i < keys.length ? labels.get(i) : otherwise), stack());
        }
    }

    private void handle(IrNode caught, List<TryCatchBlockNode> handlers) {
        // The handler may print it.
        IrNode thrown = linker.own(CompiledLoop.class, "withSourceFrames", Effect.STORE, IrNode.LOOP, caught);
        thrown.neverNull = true;
        for (TryCatchBlockNode handler : handlers) {
            if (handler.type == null) {
                goTo(method.indexOf(handler.handler), List.of(thrown));
                return;
            }
            IrNode fits = unit.types.instanceOf(thrown, Members.classNamed(handler.type, method.owner));
            FlowPath other = flow.branchIfZero(fits);
            goTo(method.indexOf(handler.handler), List.of(thrown));
            flow.path = other;
        }
        flow.throwTo(outerCatcher, thrown);
    }

    /** Sends the current path to an instruction, with the variables that are still needed there. */
    private void goTo(int index, List<IrValue> operands) {
        IrValue[] values = new IrValue[frame.getLocals() + operands.size()];
        for (int slot = 0; slot < values.length; slot++) {
            values[slot] = slot >= frame.getLocals()
                    ? operands.get(slot - frame.getLocals())
                    : method.isLive(slot, index) ? frame.getLocal(slot) : Special.NONE;
        }
        LoopHeader loop = loops.get(index);
        if (loop != null) {
            loop.enter(values);
            return;
        }
        List<Arrival> arrivals = waiting.computeIfAbsent(index, key -> new ArrayList<>());
        if (unit.separatesCleanRows() && flow.path.called.constant == null) {
            arrivals.add(new Arrival(flow.branchIfClean(), values));
        }
        if (unit.separatesCleanRows() && !flow.path.isClean() && flow.path.affectedOthers.constant == null) {
            arrivals.add(new Arrival(flow.branchIfOthersUnaffected(), values));
        }
        arrivals.add(new Arrival(flow.path, values));
    }

    private List<IrValue> stack() {
        return IntStream.range(0, frame.getStackSize())
                .mapToObj(frame::getStack)
                .toList();
    }

    private void restore(IrValue[] values) {
        frame.clearStack();
        for (int slot = 0; slot < values.length; slot++) {
            if (slot < frame.getLocals()) {
                frame.setLocal(slot, values[slot]);
            } else {
                frame.push(values[slot]);
            }
        }
    }
}
