package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.classes.SourcePosition;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A value that exists when the loop runs, or a statement. Constants of one value are equal; all others are unique. */
public final class IrNode implements IrValue {
    public static final IrNode ZERO = number(0);
    public static final IrNode ONE = number(1);
    public static final IrNode NULL = inline(Object.class, code -> code.visitInsn(Opcodes.ACONST_NULL));

    /** The parameters of both generated methods. */
    public static final IrNode LOOP = parameter(0, CompiledLoop.class);

    public static final IrNode WALK = parameter(1, RowWalk.class);
    public static final int BODY_SLOT = 2;

    /** Decides whether a node may be moved or dropped, and whether a handler must cover it. */
    public enum Effect {
        /** A constant or parameter, which is in no block and is written anew at each use. */
        INLINE,
        PURE,
        /** Depends on memory, and cannot throw. */
        READ,
        /** Changes memory, and cannot throw. */
        STORE,
        /** May throw, depending on its inputs alone. */
        CHECK,
        /** May throw, and read or change memory. */
        CALL;

        boolean mayThrow() {
            return this == CHECK || this == CALL;
        }

        boolean mayWrite() {
            return this == STORE || this == CALL;
        }

        boolean isRemovable() {
            return !mayThrow() && !mayWrite();
        }
    }

    /** The type as the verifier sees it, so {@code int} for all that are narrower. */
    public final Class<?> type;

    public final Effect effect;
    final List<IrNode> inputs;

    /** Turns the inputs on the stack into the value. A phi has none, nor has a constant that needs a static field. */
    final @Nullable Consumer<MethodVisitor> code;

    public final @Nullable Object constant;

    public boolean neverNull;

    /** The field that this was loaded from, if that is reached from the body. */
    public @Nullable Symbol symbol;

    /** Whether it is sure to be what the symbol held when the pass began. */
    public boolean exact;

    /** The opcode of a comparison of floats or doubles whose only use is the branch that follows it. */
    public int comparison = Opcodes.NOP;

    /** For a load or store of a number at the visited row, what tells its column from the others. */
    public @Nullable Object columnOfRow;

    @Nullable
    SourcePosition position;

    /** Where an exception from this node goes, if the body catches any here. */
    @Nullable
    BasicBlock handler;

    IrNode(
            Class<?> type,
            Effect effect,
            @Nullable Consumer<MethodVisitor> code,
            List<IrNode> inputs,
            @Nullable Object constant) {
        boolean narrow = type == boolean.class || type == byte.class || type == short.class || type == char.class;
        this.type = narrow ? int.class : type;
        this.effect = effect;
        this.code = code;
        this.inputs = inputs;
        this.constant = constant;
        neverNull = constant != null && !type.isPrimitive();
    }

    public static IrNode number(Number value) {
        Class<?> type = MethodType.methodType(value.getClass()).unwrap().returnType();
        return new IrNode(type, Effect.INLINE, code -> push(code, value), List.of(), value);
    }

    public static IrNode text(String value) {
        return new IrNode(String.class, Effect.INLINE, code -> code.visitLdcInsn(value), List.of(), value);
    }

    /** An object that the generated class keeps in a static final field of this type. */
    public static IrNode object(Object value, Class<?> type) {
        return new IrNode(type, Effect.INLINE, null, List.of(), value);
    }

    public static IrNode zeroOf(Class<?> type) {
        return switch (Type.getType(type).getSort()) {
            case Type.LONG -> number(0L);
            case Type.FLOAT -> number(0f);
            case Type.DOUBLE -> number(0d);
            case Type.OBJECT, Type.ARRAY -> NULL;
            default -> ZERO;
        };
    }

    public static IrNode inline(Class<?> type, Consumer<MethodVisitor> code) {
        return new IrNode(type, Effect.INLINE, code, List.of(), null);
    }

    /** A variable that each way into a block sets. */
    public static IrNode phi(Class<?> type) {
        return new IrNode(type, Effect.PURE, null, List.of(), null);
    }

    /** Whether this is {@code null} or the {@code int} zero. */
    public boolean isZero() {
        return equals(NULL) || equals(ZERO);
    }

    /** Whether it is sure to be the value of a symbol that cannot change during a pass. */
    public boolean isStable() {
        return exact && symbol != null && symbol.isStable();
    }

    @Override
    public int getSize() {
        return Type.getType(type).getSize();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (constant != null
                        && other instanceof IrNode node
                        && type == node.type
                        && constant.equals(node.constant));
    }

    @Override
    public int hashCode() {
        return constant == null ? System.identityHashCode(this) : constant.hashCode();
    }

    /** A parameter of the generated methods, which is never null. */
    public static IrNode parameter(int slot, Class<?> type) {
        IrNode parameter = inline(type, code -> code.visitVarInsn(Opcodes.ALOAD, slot));
        parameter.neverNull = true;
        return parameter;
    }

    private static void push(MethodVisitor code, Number value) {
        if (value instanceof Integer small && small >= -1 && small <= 5) {
            code.visitInsn(Opcodes.ICONST_0 + small);
        } else {
            code.visitLdcInsn(value);
        }
    }
}
