package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.NullMessages;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.Linker;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Objects;

/** Translates null checks, casts and {@code instanceof}, and leaves out those whose result is known. */
final class TypeChecks extends CompilationPart {

    TypeChecks(Compilation unit) {
        super(unit);
    }

    boolean isNeverNull(IrValue reference) {
        return flow.path.isNonZero(unit.objects.presenceOf(reference));
    }

    /** Throws what the instruction that is being translated would throw for a null. */
    void checkNotNull(IrValue reference) {
        if (!isNeverNull(reference)) {
            IrNode test = unit.objects.presenceOf(reference);
            String check = test.type.isPrimitive() ? "checkPresent" : "checkNotNull";
            linker.support(check, Effect.CHECK, test, IrNode.text(NullMessages.at(flow.position())));
            if (test.isZero()) {
                throw flow.unreachable();
            }
            flow.path.truths.add(test);
        }
    }

    IrValue cast(IrValue value, Class<?> target, Class<?> context) {
        if (target.isAssignableFrom(typeOf(value)) || value.equals(IrNode.NULL)) {
            return value;
        }
        IrNode source = unit.objects.real(value);
        MethodType type = MethodType.methodType(target, Object.class);
        IrNode cast = linker.instruction(context, type, Effect.CHECK, Linker.checkCast(target), List.of(source));
        cast.neverNull = flow.path.isNonZero(source);
        cast.symbol = source.symbol;
        cast.exact = source.exact;
        return cast;
    }

    IrNode instanceOf(IrValue value, Class<?> target) {
        if (value instanceof VirtualObject object) {
            return target.isAssignableFrom(object.type) ? unit.objects.presenceOf(value) : IrNode.ZERO;
        }
        return linker.own(
                Class.class, "isInstance", Effect.PURE, IrNode.object(target, Class.class), unit.objects.real(value));
    }

    /** The most that is known of the class of a reference. */
    private Class<?> typeOf(IrValue value) {
        if (value instanceof IrNode node) {
            Class<?> guarded = node.exact && node.symbol != null ? unit.guards.guardedClass(node.symbol) : null;
            return Objects.requireNonNullElse(guarded, node.type);
        }
        return value == Special.ROW ? unit.request.api().rowType() : ((VirtualObject) value).type;
    }
}
