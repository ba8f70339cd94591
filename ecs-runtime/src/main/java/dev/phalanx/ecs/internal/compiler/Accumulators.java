package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a sum that the body updates, in a field or a small captured array, in a variable from row to row. A lambda can
 * assign no local, so that is how loops add things up. The loads are left out, since each would have to wait for the
 * last row's store. So are the stores, up to the last, if nothing in the body could tell.
 */
final class Accumulators extends CompilationPart {
    /** A primitive that is the same place in memory for a whole pass. */
    sealed interface Accumulator {}

    private record InField(@Nullable Symbol holder, Field field) implements Accumulator {}

    private record InArray(Symbol array, int index) implements Accumulator {}

    /** The guess that a sum need be stored only after the last row. */
    private record Deferred(Accumulator sum) {}

    /** What a path knows once it has assigned a sum. */
    private record Assigned(Accumulator sum) {}

    /** By each field or element that the body uses, what it is reached through. Any two of those may be one object. */
    private final Map<Object, Set<Object>> uses = new HashMap<>();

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
        if (isDeferred(sum) && !flow.path.terms.containsKey(sum)) {
            throw unit.assumptions.retract(new Deferred(sum));
        }
        return load(sum);
    }

    /** The same, where memory is known to be up to date. */
    IrNode load(Accumulator sum) {
        noteUse(placeOf(sum), sum);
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
        noteUse(placeOf(sum), sum);
        unit.keepsToItsRow = false;
        flow.path.truths.add(new Assigned(sum));
        if (isDeferred(sum)) {
            flow.path.memoryUse = new Object();
        } else {
            boolean hadEffects = flow.hasEffects;
            store(sum, value);
            flow.hasEffects = hadEffects;
        }
        flow.path.terms.put(sum, value);
        return Special.NONE;
    }

    /** Comes before any read or write of a field or element. */
    void noteUse(Object place, Object through) {
        uses.computeIfAbsent(place, key -> new HashSet<>()).add(through);
    }

    /** Comes on each way out of a run. What no row has changed is left alone, since another thread may have. */
    void storeDeferred(Map<Accumulator, IrNode> beforeRun) {
        Map<Accumulator, IrNode> values = new LinkedHashMap<>();
        beforeRun.keySet().stream().filter(this::isDeferred).forEach(sum -> values.put(sum, get(sum)));
        boolean hadEffects = flow.hasEffects;
        flow.path.terms.clear();
        values.forEach((sum, value) -> unit.joiner.choose(
                unit.rows.isSame(bitsOf(Objects.requireNonNull(beforeRun.get(sum))), bitsOf(value)),
                () -> Special.NONE,
                () -> store(sum, value)));
        flow.hasEffects = hadEffects;
    }

    /** Comes at the end of the body, and ends the attempt if a store was wrongly left out. */
    void checkDeferred() {
        // Without its store, JDK 17 compiles a count that only some rows add to into slower code.
        boolean skipped = !unit.request.shape().stoppable()
                && !unit.assumptions.carried().stream().map(Assigned::new).allMatch(flow.path.truths::contains);
        Object[] wrong = unit.assumptions.carried().stream()
                .filter(this::isDeferred)
                .filter(sum -> skipped
                        || flow.hasEffects
                        || uses.getOrDefault(placeOf(sum), Set.of()).size() > 1)
                .map(Deferred::new)
                .toArray();
        if (wrong.length > 0) {
            throw unit.assumptions.retract(wrong);
        }
    }

    /** As floats or doubles, all NaNs would count as the same. */
    private IrNode bitsOf(IrNode value) {
        if (value.type == float.class) {
            return linker.own(Float.class, "floatToRawIntBits", Effect.PURE, value);
        }
        return value.type == double.class ? linker.own(Double.class, "doubleToRawLongBits", Effect.PURE, value) : value;
    }

    private boolean isDeferred(Accumulator sum) {
        return unit.assumptions.carried().contains(sum) && unit.assumptions.holds(new Deferred(sum));
    }

    private static Object placeOf(Accumulator sum) {
        if (sum instanceof InArray element) {
            return List.of(Objects.requireNonNull(element.array().field).getType(), element.index());
        }
        return ((InField) sum).field();
    }

    private IrValue store(Accumulator sum, IrNode value) {
        if (sum instanceof InArray element) {
            unit.columns.store(arrayOf(element), IrNode.number(element.index()), value);
            // Two fields may hold one array.
            flow.path.forget(key -> key instanceof InArray other && other.index() == element.index());
        } else if (sum instanceof InField inField) {
            linker.setField(inField.field(), holderOf(inField), value);
            unit.fields.forget(inField.field());
        }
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
