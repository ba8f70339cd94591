package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.classes.MethodCode;
import dev.phalanx.ecs.internal.classes.SourcePosition;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Adds nodes and branches at the end of the current path. */
public final class FlowBuilder {
    /** The places before the rows, to which code can be added at any time. */
    public enum Scope {
        /** The method that decides whether the loop fits a pass. */
        GUARD,
        /** The start of the method that visits rows. */
        START
    }

    /** Thrown where the current path ends for good, so that nothing more is added to it. */
    public static final class DeadEnd extends RuntimeException {
        private static final long serialVersionUID = 1;

        public DeadEnd() {
            super(null, null, false, false);
        }
    }

    public FlowPath path = new FlowPath();

    /** The instruction of the game's that is being translated. */
    public @Nullable SourcePosition position;

    /** Continues the current path, on which an exception has been thrown, into the handlers around that instruction. */
    public @Nullable Consumer<IrNode> catcher;

    /** Whether anything has been added, other than before the rows, that changes memory or may throw. */
    public boolean hasEffects;

    private final Map<Scope, FlowPath> scopes = new EnumMap<>(Scope.class);
    private final Map<List<Object>, IrNode> hoisted = new HashMap<>();
    private final BasicBlock exit = new BasicBlock();
    private final BasicBlock exitHandler = new BasicBlock();
    private final IrNode escaping = IrNode.phi(Object.class);
    private int size;

    /** Sets the code that an exception passes on its way out of the loop, which gives it back as a throwable. */
    public void beforeThrowingOut(UnaryOperator<IrNode> code) {
        FlowPath outer = path;
        path = new FlowPath();
        path.block = exitHandler;
        throwTo(null, caught());
        path.block = exit;
        exit.end(Opcodes.ATHROW, List.of(code.apply(escaping)), List.of());
        path = outer;
    }

    /** How many nodes and branches there are. */
    public int size() {
        return size;
    }

    public FlowPath scope(Scope scope) {
        return scopes.computeIfAbsent(scope, key -> new FlowPath());
    }

    IrNode add(Class<?> type, Effect effect, Consumer<MethodVisitor> code, List<IrNode> inputs) {
        IrNode node = new IrNode(type, effect, code, inputs, null);
        size++;
        path.block.nodes.add(node);
        hasEffects |= !effect.isRemovable();
        if (effect == Effect.READ || effect.mayWrite()) {
            path.memoryUse = node;
        }
        if (effect.mayThrow()) {
            node.position = position;
            addHandler(node);
        }
        return node;
    }

    public IrNode instruction(Class<?> type, Effect effect, int opcode, IrNode... inputs) {
        return add(type, effect, code -> code.visitInsn(opcode), List.of(inputs));
    }

    /** Moves the latest node, a load from the visited row, ahead of its block's stores to other columns of that row. */
    public void loadEarly(IrNode load) {
        List<IrNode> nodes = path.block.nodes;
        int at = nodes.size() - 1;
        while (at > 0 && mayComeAfter(nodes.get(at - 1), load)) {
            at--;
        }
        nodes.add(at, nodes.remove(nodes.size() - 1));
    }

    /** Computes a value once, before the rows. Only in {@link Scope#GUARD} may that branch. */
    public IrNode hoist(Scope scope, Object key, Supplier<IrNode> code) {
        IrNode known = hoisted.get(List.of(scope, key));
        if (known != null) {
            return known;
        }
        FlowPath outerPath = path;
        Consumer<IrNode> outerCatcher = catcher;
        boolean hadEffects = hasEffects;
        path = scope(scope);
        catcher = null;
        try {
            IrNode node = code.get();
            hoisted.put(List.of(scope, key), node);
            return node;
        } finally {
            path = outerPath;
            catcher = outerCatcher;
            hasEffects = hadEffects;
        }
    }

    /** The same at the start of the method that visits rows. */
    public IrNode hoist(Object key, Supplier<IrNode> code) {
        return hoist(Scope.START, key, code);
    }

    /** The same for a value that a call into the unknown may replace: after one, it is computed in place. */
    public IrNode hoistWhileClean(Object key, Supplier<IrNode> code) {
        return path.isClean() ? hoist(key, code) : term(key, code);
    }

    /** Computes a value from memory, unless this path has done so already. */
    public IrNode term(Object key, Supplier<IrNode> code) {
        if (path.terms.get(key) instanceof IrNode known) {
            path.memoryUse = new Object();
            return known;
        }
        IrNode node = code.get();
        path.terms.put(key, node);
        return node;
    }

    /** Adds a conditional jump. Returns the path on which it is taken; the current one is that on which it is not. */
    public FlowPath branch(int opcode, IrNode... operands) {
        size++;
        FlowPath taken = path.fork();
        BasicBlock rest = new BasicBlock();
        path.block.end(opcode, List.of(operands), List.of(taken.block, rest));
        path.block = rest;
        return taken;
    }

    /** Whether a value is other than zero or null, or null if that is not known yet. */
    public @Nullable Boolean decide(IrNode value) {
        return value.isZero() ? Boolean.FALSE : path.isNonZero(value) ? Boolean.TRUE : null;
    }

    /** Returns the path on which a value is zero or null; the current one is that on which it is not. */
    public FlowPath branchIfZero(IrNode value) {
        FlowPath zero = branch(value.type.isPrimitive() ? Opcodes.IFEQ : Opcodes.IFNULL, value);
        path.truths.add(value);
        return zero;
    }

    /** Returns the path on which the row has made no call into the unknown; on the current one it has. */
    public FlowPath branchIfClean() {
        FlowPath clean = branchIfZero(path.called);
        clean.called = IrNode.ZERO;
        clean.affectedOthers = IrNode.ZERO;
        path.called = IrNode.ONE;
        return clean;
    }

    /** The same for {@link FlowPath#affectedOthers}. */
    public FlowPath branchIfOthersUnaffected() {
        FlowPath unaffected = branchIfZero(path.affectedOthers);
        unaffected.affectedOthers = IrNode.ZERO;
        path.affectedOthers = IrNode.ONE;
        return unaffected;
    }

    /** Returns a path for each key and then one for the default. */
    public List<FlowPath> switchOn(IrNode value, int[] keys) {
        List<FlowPath> cases =
                Stream.generate(path::fork).limit(keys.length + 1L).toList();
        List<BasicBlock> targets = cases.stream().map(each -> each.block).toList();
        path.block.switchKeys = keys;
        path.block.end(Opcodes.LOOKUPSWITCH, List.of(value), targets);
        return cases;
    }

    public void returnFrom(FlowPath from, int value) {
        from.block.end(Opcodes.IRETURN, List.of(IrNode.number(value)), List.of());
    }

    /** Ends the current path with a throw, which goes to the given handlers or else out of the loop. */
    public void throwTo(@Nullable Consumer<IrNode> handlers, IrNode thrown) {
        hasEffects = true;
        if (handlers != null) {
            handlers.accept(thrown);
        } else {
            path.block.jumpTo(exit, Map.of(escaping, thrown));
        }
    }

    /** Ends the current path after a call that always throws. */
    public DeadEnd unreachable() {
        path.block.end(Opcodes.ATHROW, List.of(IrNode.NULL), List.of());
        return new DeadEnd();
    }

    public SourcePosition position() {
        return Objects.requireNonNull(position);
    }

    /** The methods that are being inlined here, innermost first. */
    public List<MethodCode> inlinedMethods() {
        return position == null
                ? List.of()
                : position.chain().map(SourcePosition::method).toList();
    }

    private static boolean mayComeAfter(IrNode node, IrNode load) {
        Object column = node.columnOfRow;
        return column == null
                ? node.effect.isRemovable() && !load.inputs.contains(node)
                : !column.equals(load.columnOfRow);
    }

    private void addHandler(IrNode throwing) {
        Consumer<IrNode> handlers = catcher;
        if (handlers == null) {
            throwing.handler = exitHandler;
            return;
        }
        FlowPath normal = path;
        path = normal.fork();
        catcher = null;
        throwing.handler = path.block;
        handlers.accept(caught());
        path = normal;
        catcher = handlers;
    }

    /** The exception that the JVM has put on the stack of a handler. */
    private IrNode caught() {
        return add(Throwable.class, Effect.STORE, code -> {}, List.of());
    }
}
