package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.FlowBuilder.Scope;
import dev.phalanx.ecs.internal.codegen.FlowPath;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Loads symbols before the loop, and builds the method that checks what has been assumed of them. */
final class EntryGuards extends CompilationPart {

    /** The fields that are not final, and that the loop takes to stay as they were at its start. */
    private final Set<Symbol> assignable = new LinkedHashSet<>();

    private final Set<Symbol> ofKnownClass = new HashSet<>();

    EntryGuards(Compilation unit) {
        super(unit);
    }

    /** The symbol's value when the generated method began. */
    IrNode atStart(Symbol symbol) {
        return load(symbol, Scope.START);
    }

    /** The same inside a guard. */
    IrNode inGuard(Symbol symbol) {
        return load(symbol, Scope.GUARD);
    }

    /** Lets the loop run only where a test gives what it gives now. Each key is checked once. */
    void require(Object key, boolean expected, Supplier<IrNode> test) {
        add(key, expected ? Opcodes.IFEQ : Opcodes.IFNE, () -> List.of(test.get()));
    }

    /** The same for a reference. */
    void requireSame(Object key, @Nullable Object expected, Supplier<IrNode> value) {
        IrNode wanted = expected == null ? IrNode.NULL : IrNode.object(expected, Object.class);
        add(key, Opcodes.IF_ACMPNE, () -> List.of(value.get(), wanted));
    }

    /** Lets the loop run only while a symbol has the class that it has now, or is null as it is now. */
    void requireClass(Symbol symbol) {
        ofKnownClass.add(symbol);
        Supplier<IrNode> actual = () -> linker.support("classOf", Effect.PURE, inGuard(symbol));
        requireSame(List.of(symbol, "class"), guardedClass(symbol), actual);
        atStart(symbol).neverNull = symbol.sample != null;
    }

    /** A symbol's class, if a guard checks it; otherwise null. */
    @Nullable
    Class<?> guardedClass(Symbol symbol) {
        return ofKnownClass.contains(symbol) ? LoopSupport.classOf(symbol.sample) : null;
    }

    /** Lets the loop run only while a symbol holds an object that has this field. */
    void requireHolder(Symbol holder, Field field) {
        if (holder.field != null && !field.getDeclaringClass().isAssignableFrom(holder.field.getType())) {
            requireClass(holder);
        } else if (holder.field != null) {
            add(List.of(holder, "present"), Opcodes.IFNULL, () -> List.of(inGuard(holder)));
            atStart(holder).neverNull = true;
        }
    }

    /** Leaves the current path if any assignable symbol has been assigned; returns the paths that leave. */
    List<FlowPath> branchIfAssigned() {
        return List.copyOf(assignable).stream()
                .map(symbol -> flow.branch(Opcodes.IF_ACMPNE, read(symbol, Scope.START, true), atStart(symbol)))
                .toList();
    }

    private IrNode load(Symbol symbol, Scope scope) {
        return flow.hoist(scope, symbol, () -> {
            if (symbol.holder != null && symbol.field != null) {
                requireHolder(symbol.holder, symbol.field);
            }
            if (!symbol.isFinal()) {
                assignable.add(symbol);
            }
            IrNode value = read(symbol, scope, false);
            value.symbol = symbol;
            value.exact = true;
            return value;
        });
    }

    private IrNode read(Symbol symbol, Scope scope, boolean inLoop) {
        if (symbol.field == null) {
            return IrNode.parameter(IrNode.BODY_SLOT, Object.class);
        }
        List<IrNode> holder = symbol.holder == null ? List.of() : List.of(load(symbol.holder, scope));
        return inLoop ? linker.getField(symbol.field, Effect.READ, holder) : linker.getOnce(symbol.field, holder);
    }

    private void add(Object key, int refusingJump, Supplier<List<IrNode>> operands) {
        flow.hoist(Scope.GUARD, key, () -> {
            flow.returnFrom(flow.branch(refusingJump, operands.get().toArray(IrNode[]::new)), 0);
            return IrNode.ONE;
        });
    }
}
