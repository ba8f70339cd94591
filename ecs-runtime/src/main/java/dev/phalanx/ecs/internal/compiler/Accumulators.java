package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a sum that the body updates, in a field or a small captured array, in a variable from row to row. A lambda can
 * assign no local, so that is how loops add things up. Every store still goes to memory. Only the loads are left out,
 * since each would have to wait for the last row's store.
 */
final class Accumulators extends CompilationPart {
    /** A primitive that is the same place in memory for a whole pass. */
    sealed interface Accumulator {}

    private record InField(@Nullable Symbol holder, Field field) implements Accumulator {}

    private record InArray(Symbol array, int index) implements Accumulator {}

    Accumulators(Compilation unit) {
        super(unit);
    }

    /** The accumulator that a field is, or null. {@code holder} is {@link Special#NONE} for a static field. */
    @Nullable
    Accumulator inField(Field field, IrValue holder) {
        Symbol symbol = stableSymbolOf(holder);
        boolean fits = field.getType().isPrimitive()
                && (field.getModifiers() & (Modifier.FINAL | Modifier.VOLATILE)) == 0
                && (holder == Special.NONE
                        ? !unit.fields.isUninitialised(field.getDeclaringClass())
                        : symbol != null && field.getDeclaringClass().isInstance(symbol.sample));
        return fits ? new InField(symbol, field) : null;
    }

    /** The accumulator that an element is, or null. */
    @Nullable
    Accumulator inArray(IrValue array, IrValue index) {
        Symbol symbol = stableSymbolOf(array);
        Class<?> type = symbol == null || symbol.field == null ? Object.class : symbol.field.getType();
        if (symbol == null || !type.isArray() || !type.componentType().isPrimitive()) {
            return null;
        }
        Object constant = ((IrNode) index).constant;
        return constant instanceof Integer at && LoopSupport.isInSmallArray(symbol.sample, at)
                ? new InArray(symbol, at)
                : null;
    }

    IrNode get(Accumulator sum) {
        if (sum instanceof InField inField) {
            return flow.term(sum, () -> linker.getField(inField.field(), Effect.READ, holderOf(inField)));
        }
        InArray element = (InArray) sum;
        return flow.term(sum, () -> unit.columns.load(arrayOf(element), IrNode.number(element.index())));
    }

    IrValue set(Accumulator sum, IrNode value) {
        if (flow.path.isClean() && flow.path.terms.containsKey(sum)) {
            unit.assumptions.carry(sum);
        }
        if (sum instanceof InArray element) {
            unit.columns.store(arrayOf(element), IrNode.number(element.index()), value);
            // Two fields may hold one array.
            flow.path.forget(key -> key instanceof InArray other && other.index() == element.index());
        } else if (sum instanceof InField inField) {
            linker.setField(inField.field(), holderOf(inField), value);
            unit.fields.forget(inField.field());
        }
        flow.path.terms.put(sum, value);
        return Special.NONE;
    }

    void forget(Field field) {
        flow.path.forget(key -> key instanceof InField sum && sum.field().equals(field));
    }

    private IrNode arrayOf(InArray element) {
        Symbol array = element.array();
        IrNode index = IrNode.number(element.index());
        unit.guards.require(
                element, true, () -> linker.support("isInSmallArray", Effect.PURE, unit.guards.inGuard(array), index));
        return unit.guards.atStart(array);
    }

    private List<IrNode> holderOf(InField sum) {
        Symbol holder = sum.holder();
        if (holder == null) {
            return List.of();
        }
        unit.guards.requireHolder(holder, sum.field());
        return List.of(unit.guards.atStart(holder));
    }

    private static @Nullable Symbol stableSymbolOf(IrValue value) {
        return value instanceof IrNode node && node.isStable() ? node.symbol : null;
    }
}
