package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.NullMessages;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import dev.phalanx.ecs.internal.codegen.VirtualObject;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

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
            unit.linker.own(
                    LoopSupport.class,
                    test.type.isPrimitive() ? "checkPresent" : "checkNotNull",
                    Effect.CHECK,
                    test,
                    IrNode.text(NullMessages.at(flow.position())));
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
        IrNode cast = unit.linker.instruction(
                context,
                MethodType.methodType(target, Object.class),
                Effect.CHECK,
                code -> code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(target)),
                List.of(source));
        cast.neverNull = flow.path.isNonZero(source);
        cast.symbol = source.symbol;
        cast.exact = source.exact;
        return cast;
    }

    IrNode instanceOf(IrValue value, Class<?> target) {
        Class<?> exact = exactTypeOf(value);
        if (exact != null && !(value instanceof IrNode)) {
            return target.isAssignableFrom(exact) ? unit.objects.presenceOf(value) : IrNode.ZERO;
        }
        return unit.linker.own(
                Class.class, "isInstance", Effect.PURE, IrNode.object(target, Class.class), unit.objects.real(value));
    }

    /** The class that a reference has unless it is null, or null if only a supertype is known. */
    @Nullable
    Class<?> exactTypeOf(IrValue value) {
        if (value instanceof VirtualObject object) {
            return object.type;
        }
        return value instanceof IrNode node && node.exact && node.symbol != null
                ? unit.guards.guardedClass(node.symbol)
                : null;
    }

    private Class<?> typeOf(IrValue value) {
        Class<?> exact = exactTypeOf(value);
        if (exact != null) {
            return exact;
        }
        return value == Special.ROW ? unit.request.api().rowType() : ((IrNode) value).type;
    }
}
