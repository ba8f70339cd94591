package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.ClassFiles;
import dev.phalanx.ecs.internal.classes.ClassInitialiser;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.Symbol;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.compiler.Accumulators.Accumulator;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Translates reads and writes of fields, and follows the fields that lead from the body to its handles. */
final class FieldAccess extends CompilationPart {
    private record FieldValue(IrValue holder, Field field) {}

    FieldAccess(Compilation unit) {
        super(unit);
    }

    /** {@code holder} is {@link Special#NONE} for a static field. */
    IrValue get(Field field, IrValue holder) {
        if (holder instanceof VirtualObject object) {
            unit.types.checkNotNull(object);
            return unit.objects.get(object, field);
        }
        Accumulator sum = unit.sums.inField(field, holder);
        if (sum != null) {
            return unit.sums.get(sum);
        }
        Symbol symbol = symbolOf(field, holder);
        boolean holderIsExact = !(holder instanceof IrNode node) || node.exact;
        if (symbol != null && symbol.isStable() && holderIsExact) {
            return unit.guards.atStart(symbol);
        }
        List<IrNode> operands = holderOperand(field, holder);
        if (Modifier.isVolatile(field.getModifiers())) {
            // It may show anything that another thread has done.
            flow.path.noteUnknownCall();
            return linker.getField(field, Effect.STORE, operands);
        }
        return flow.term(new FieldValue(holder, field), () -> {
            boolean constant = Modifier.isFinal(field.getModifiers()) && holder != Special.NONE;
            IrNode value = linker.getField(field, constant ? Effect.PURE : Effect.READ, operands);
            value.symbol = symbol;
            value.exact = holderIsExact && (constant || flow.path.isClean());
            return value;
        });
    }

    IrValue set(Field field, IrValue holder, IrValue value) {
        if (holder instanceof VirtualObject object) {
            unit.types.checkNotNull(object);
            unit.objects.set(object, field, value);
            return Special.NONE;
        }
        Accumulator sum = unit.sums.inField(field, holder);
        if (sum != null) {
            return unit.sums.set(sum, (IrNode) value);
        }
        List<IrNode> operands = holderOperand(field, holder);
        linker.setField(field, operands, unit.objects.real(value));
        forget(field);
        if (!field.getType().isPrimitive() || Modifier.isVolatile(field.getModifiers())) {
            // The field may be one that leads to a handle.
            flow.path.noteUnknownCall();
        }
        return Special.NONE;
    }

    /** Comes when a field has been assigned in some object, which may be any that has it. */
    void forget(Field field) {
        flow.path.forget(key -> key instanceof FieldValue known && known.field().equals(field));
        unit.sums.forget(field);
    }

    /** Runs a class's static initialiser where the original code would, unless that is known to have happened. */
    void initialise(Class<?> type) {
        if (isUninitialised(type)) {
            ClassInitialiser initialiser = ClassInitialiser.of(type);
            unit.awaitedClasses.add(initialiser);
            unit.calls.beforeUnknownCode();
            linker.own(ClassInitialiser.class, "run", Effect.CALL, IrNode.object(initialiser, ClassInitialiser.class));
        }
    }

    boolean isUninitialised(Class<?> type) {
        return ClassInitialiser.of(type).isPending(unit.files);
    }

    private List<IrNode> holderOperand(Field field, IrValue holder) {
        unit.sums.noteUse(field, holder);
        if (holder == Special.NONE) {
            initialise(field.getDeclaringClass());
            return List.of();
        }
        unit.types.checkNotNull(holder);
        return List.of(unit.objects.real(holder));
    }

    private @Nullable Symbol symbolOf(Field field, IrValue holder) {
        int modifiers = field.getModifiers();
        if (Modifier.isVolatile(modifiers)
                || (field.getType().isPrimitive() && !Modifier.isFinal(modifiers))
                || ClassFiles.isOfJdk(field.getDeclaringClass())) {
            return null;
        }
        if (holder == Special.NONE) {
            return isUninitialised(field.getDeclaringClass())
                    ? null
                    : unit.body.fields.computeIfAbsent(field, key -> newSymbol(null, field));
        }
        Symbol outer = holder instanceof IrNode node ? node.symbol : null;
        if (outer == null || !field.getDeclaringClass().isInstance(outer.sample)) {
            return null;
        }
        return outer.fields.computeIfAbsent(field, key -> newSymbol(outer, field));
    }

    private Symbol newSymbol(@Nullable Symbol holder, Field field) {
        Object sample = unit.members.read(field, holder == null ? null : holder.sample);
        if (sample != null && !field.getType().isPrimitive()) {
            ClassInitialiser.of(sample.getClass()).noteDone();
        }
        return new Symbol(holder, field, sample);
    }
}
