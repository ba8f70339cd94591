package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.compiler.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.compiler.Node.Effect;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Loads symbols before the loop, and builds the method that checks what has been assumed of them. */
final class EntryGuards {
    private final Compilation unit;
    private final FlowBuilder flow;

    /** The fields that are not final, and that the loop takes to stay as they were at its start. */
    private final Set<Symbol> assignable = new LinkedHashSet<>();

    EntryGuards(Compilation unit) {
        this.unit = unit;
        flow = unit.flow;
    }

    /** The symbol's value when the pass began. */
    Node atStart(Symbol symbol) {
        return load(symbol, Scope.PASS);
    }

    /** The same inside a guard. */
    Node inGuard(Symbol symbol) {
        return load(symbol, Scope.GUARD);
    }

    /** Lets the loop run only where a test gives what it gives now. Each key is checked once. */
    void require(Object key, boolean expected, Supplier<Node> test) {
        add(key, expected ? Opcodes.IFEQ : Opcodes.IFNE, () -> List.of(test.get()));
    }

    /** The same for a reference. */
    void requireSame(Object key, @Nullable Object expected, Supplier<Node> value) {
        Node wanted = expected == null ? Node.NULL : Node.object(expected, Object.class);
        add(key, Opcodes.IF_ACMPNE, () -> List.of(value.get(), wanted));
    }

    /** Lets the loop run only while a symbol has the class that it has now, or is null as it is now. */
    void requireClass(Symbol symbol) {
        symbol.guardedClass = symbol.sample == null ? null : symbol.sample.getClass();
        requireSame(
                List.of(symbol, "class"),
                symbol.guardedClass,
                () -> unit.linker.own(LoopSupport.class, "classOf", Effect.PURE, inGuard(symbol)));
        atStart(symbol).neverNull = symbol.sample != null;
    }

    /** Leaves the current path if any assignable symbol has been assigned; returns the paths that leave. */
    List<FlowPath> branchIfAssigned() {
        return List.copyOf(assignable).stream()
                .map(symbol -> flow.branch(Opcodes.IF_ACMPNE, read(symbol, Scope.PASS, true), atStart(symbol)))
                .toList();
    }

    private Node load(Symbol symbol, Scope scope) {
        return flow.hoist(scope, symbol, () -> {
            Symbol holder = symbol.holder;
            if (holder != null && holder.field != null) {
                add(List.of(holder, "present"), Opcodes.IFNULL, () -> List.of(inGuard(holder)));
                atStart(holder).neverNull = true;
            }
            if (!symbol.isFinal()) {
                assignable.add(symbol);
            }
            Node value = read(symbol, scope, false);
            value.symbol = symbol;
            value.exact = true;
            return value;
        });
    }

    private Node read(Symbol symbol, Scope scope, boolean inLoop) {
        if (symbol.field == null) {
            Node body = Node.inline(Object.class, code -> code.visitVarInsn(Opcodes.ALOAD, Node.BODY_SLOT));
            body.neverNull = true;
            return body;
        }
        List<Node> holder = symbol.holder == null ? List.of() : List.of(load(symbol.holder, scope));
        return inLoop
                ? unit.linker.getField(symbol.field, Effect.READ, holder)
                : unit.linker.getOnce(symbol.field, holder);
    }

    private void add(Object key, int refusingJump, Supplier<List<Node>> operands) {
        flow.hoist(Scope.GUARD, key, () -> {
            flow.returnBoolean(flow.branch(refusingJump, operands.get().toArray(Node[]::new)), false);
            return Node.ONE;
        });
    }
}
