package dev.phalanx.ecs.internal.classes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceValue;

/** One method's bytecode and its control flow: an order to translate it in, its loops and its live variables. */
public final class MethodCode {
    public final Class<?> owner;
    public final MethodNode node;

    /** The reachable instructions. Each comes after all that lead to it, except those that jump back in a loop. */
    public final List<Integer> order = new ArrayList<>();

    private final @Nullable String sourceFile;
    private final BitSet[] successors;
    private final BitSet[] predecessors;
    private final BitSet[] live;
    private final Map<Integer, BitSet> assignedByLoop = new HashMap<>();
    private final Analyzer<SourceValue> analyzer;

    MethodCode(Class<?> owner, MethodNode node, @Nullable String sourceFile) {
        this.owner = owner;
        this.node = node;
        this.sourceFile = sourceFile;
        successors = emptySets();
        predecessors = emptySets();
        live = emptySets();
        analyzer = new FlowAnalyzer();
        requireSupported();
        try {
            analyzer.analyze(owner.getName().replace('.', '/'), node);
        } catch (AnalyzerException e) {
            throw new NotCompilable("its bytecode cannot be analysed", e);
        }
        findOrderAndLoops();
        findLiveVariables();
    }

    public AbstractInsnNode instruction(int index) {
        return node.instructions.get(index);
    }

    public int indexOf(AbstractInsnNode instruction) {
        return node.instructions.indexOf(instruction);
    }

    public boolean isLive(int variable, int index) {
        return live[index].get(variable);
    }

    /** The variables that the loop which starts here assigns, or null if none starts here. */
    public @Nullable BitSet assignedByLoopAt(int index) {
        return assignedByLoop.get(index);
    }

    /** The handlers around an instruction, in the order that they are tried. */
    public List<TryCatchBlockNode> handlersAt(int index) {
        List<TryCatchBlockNode> handlers = analyzer.getHandlers(index);
        return handlers == null || !mayThrow(index) ? List.of() : handlers;
    }

    /** The call whose variable arguments go in the array of objects that this instruction makes, or null. */
    public @Nullable MethodInsnNode callThatTakes(AbstractInsnNode newArray) {
        if (!((TypeInsnNode) newArray).desc.equals("java/lang/Object")) {
            return null;
        }
        int depth = sourcesAt(indexOf(newArray)).getStackSize();
        // Each element is a copy of the array, the code of its index and value, and a store.
        AbstractInsnNode next = newArray.getNext();
        while (next != null && (next.getOpcode() < 0 || next.getOpcode() == Opcodes.DUP || stackSizeAt(next) > depth)) {
            next = next.getNext();
        }
        return next instanceof MethodInsnNode call && stackSizeAt(call) == depth && isOnlyFilled(newArray, call, depth)
                ? call
                : null;
    }

    /** Whether each copy of the array is at once covered by an index, so that none is kept in a variable. */
    private boolean isOnlyFilled(AbstractInsnNode newArray, AbstractInsnNode call, int depth) {
        for (AbstractInsnNode at = newArray.getNext(); !at.equals(call); at = at.getNext()) {
            int opcode = at.getOpcode();
            boolean isIndex = (opcode >= Opcodes.ICONST_0 && opcode <= Opcodes.ICONST_5) || opcode == Opcodes.BIPUSH;
            if (opcode >= 0 && stackSizeAt(at) == depth + 1 && !isIndex) {
                return false;
            }
        }
        return true;
    }

    private int stackSizeAt(AbstractInsnNode instruction) {
        Frame<SourceValue> frame = sourcesAt(indexOf(instruction));
        return frame == null ? 0 : frame.getStackSize();
    }

    /** Which instructions made the operands of one. */
    Frame<SourceValue> sourcesAt(int index) {
        return analyzer.getFrames()[index];
    }

    StackTraceElement frameAt(int index) {
        AbstractInsnNode line = instruction(index);
        while (line != null && !(line instanceof LineNumberNode)) {
            line = line.getPrevious();
        }
        int number = line instanceof LineNumberNode known ? known.line : -1;
        String module = owner.getModule().getName();
        return new StackTraceElement(null, module, null, owner.getName(), node.name, sourceFile, number);
    }

    /** The frame of its first statement. Kotlin's checks of the arguments come before that, and have no line. */
    public StackTraceElement firstFrame() {
        int index = IntStream.range(0, node.instructions.size())
                .filter(at -> instruction(at) instanceof LineNumberNode)
                .findFirst()
                .orElse(0);
        while (instruction(index).getOpcode() < 0) {
            index++;
        }
        return frameAt(index);
    }

    private void requireSupported() {
        for (AbstractInsnNode instruction : node.instructions) {
            // HotSpot refuses to compile a method whose locks it cannot pair up.
            if (instruction.getOpcode() == Opcodes.MONITORENTER || (node.access & Opcodes.ACC_SYNCHRONIZED) != 0) {
                throw new NotCompilable("it is synchronized, or has a synchronized block");
            }
            if (instruction.getOpcode() == Opcodes.JSR) {
                throw new NotCompilable("it has a subroutine, as class files before Java 6 may");
            }
        }
    }

    // A finally block is covered by its own handler up to its first store, which would look like a loop.
    private boolean mayThrow(int index) {
        return instruction(index).getOpcode() >= 0 && !(instruction(index) instanceof VarInsnNode);
    }

    private void findOrderAndLoops() {
        BitSet seen = new BitSet();
        BitSet open = new BitSet();
        // Each entry is an instruction and the last of its successors that is still to be looked at.
        Deque<int[]> stack = new ArrayDeque<>(List.of(new int[] {0, Integer.MAX_VALUE}));
        seen.set(0);
        open.set(0);
        while (!stack.isEmpty()) {
            int[] top = stack.getFirst();
            int next = successors[top[0]].previousSetBit(top[1]);
            top[1] = next - 1;
            if (next < 0) {
                open.clear(top[0]);
                order.add(stack.removeFirst()[0]);
            } else if (open.get(next)) {
                addLoop(next, top[0]);
            } else if (!seen.get(next)) {
                seen.set(next);
                open.set(next);
                stack.addFirst(new int[] {next, Integer.MAX_VALUE});
            }
        }
        Collections.reverse(order);
    }

    private void addLoop(int header, int last) {
        BitSet assigned = assignedByLoop.computeIfAbsent(header, key -> new BitSet());
        BitSet body = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(last));
        while (!waiting.isEmpty()) {
            int index = waiting.remove();
            if (!body.get(index)) {
                body.set(index);
                if (writtenVariable(index) >= 0) {
                    assigned.set(writtenVariable(index));
                }
                if (index != header) {
                    predecessors[index].stream().forEach(waiting::add);
                }
            }
        }
        if (header != 0 && body.get(0)) {
            throw new NotCompilable("it has a loop with two ways in");
        }
    }

    private void findLiveVariables() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = order.size() - 1; i >= 0; i--) {
                int index = order.get(i);
                BitSet needed = new BitSet();
                successors[index].stream().forEach(next -> needed.or(live[next]));
                if (instruction(index) instanceof VarInsnNode variable) {
                    needed.set(variable.var, variable.getOpcode() < Opcodes.ISTORE);
                } else if (instruction(index) instanceof IincInsnNode increment) {
                    needed.set(increment.var);
                }
                changed |= !needed.equals(live[index]);
                live[index] = needed;
            }
        }
    }

    private int writtenVariable(int index) {
        if (instruction(index) instanceof VarInsnNode variable && variable.getOpcode() >= Opcodes.ISTORE) {
            return variable.var;
        }
        return instruction(index) instanceof IincInsnNode increment ? increment.var : -1;
    }

    private BitSet[] emptySets() {
        return Stream.generate(BitSet::new).limit(node.instructions.size()).toArray(BitSet[]::new);
    }

    private final class FlowAnalyzer extends Analyzer<SourceValue> {
        FlowAnalyzer() {
            super(new NullMessages.OperandSources());
        }

        @Override
        protected void newControlFlowEdge(int from, int to) {
            successors[from].set(to);
            predecessors[to].set(from);
        }

        @Override
        protected boolean newControlFlowExceptionEdge(int from, int to) {
            if (mayThrow(from)) {
                newControlFlowEdge(from, to);
            }
            return true;
        }
    }
}
