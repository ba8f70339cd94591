package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.query.RowWalk;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A value that exists when the loop runs, or a statement. Constants of one value are equal; all others are unique. */
final class Node implements Value {
    static final Node ZERO = number(0);
    static final Node ONE = number(1);
    static final Node NULL = inline(Object.class, code -> code.visitInsn(Opcodes.ACONST_NULL));

    /** The parameters of both generated methods. */
    static final Node LOOP = parameter(0, CompiledLoop.class);

    static final Node WALK = parameter(1, RowWalk.class);
    static final int BODY_SLOT = 2;

    /** Decides whether a node may be moved or dropped, and whether a handler must cover it. */
    enum Effect {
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
    final Class<?> type;

    final Effect effect;
    final List<Node> inputs;

    /** Turns the inputs on the stack into the value. A phi has none, nor has a constant that needs a static field. */
    final @Nullable Consumer<MethodVisitor> code;

    final @Nullable Object constant;

    boolean neverNull;

    /** The field that this was loaded from, if that is reached from the body. */
    @Nullable
    Symbol symbol;

    /** Whether it is sure to be what the symbol held when the pass began. */
    boolean exact;

    @Nullable
    SourcePosition position;

    /** Where an exception from this node goes, if the body catches any here. */
    @Nullable
    BasicBlock handler;

    Node(Class<?> type, Effect effect, @Nullable Consumer<MethodVisitor> code, List<Node> inputs) {
        this(type, effect, code, inputs, null);
    }

    private Node(
            Class<?> type,
            Effect effect,
            @Nullable Consumer<MethodVisitor> code,
            List<Node> inputs,
            @Nullable Object constant) {
        boolean narrow = type == boolean.class || type == byte.class || type == short.class || type == char.class;
        this.type = narrow ? int.class : type;
        this.effect = effect;
        this.code = code;
        this.inputs = inputs;
        this.constant = constant;
        neverNull = constant != null && !type.isPrimitive();
    }

    static Node number(Number value) {
        Class<?> type = MethodType.methodType(value.getClass()).unwrap().returnType();
        return new Node(type, Effect.INLINE, code -> push(code, value), List.of(), value);
    }

    static Node text(String value) {
        return new Node(String.class, Effect.INLINE, code -> code.visitLdcInsn(value), List.of(), value);
    }

    /** An object that the generated class keeps in a static final field of this type. */
    static Node object(Object value, Class<?> type) {
        return new Node(type, Effect.INLINE, null, List.of(), value);
    }

    static Node zeroOf(Class<?> type) {
        return switch (Type.getType(type).getSort()) {
            case Type.LONG -> number(0L);
            case Type.FLOAT -> number(0f);
            case Type.DOUBLE -> number(0d);
            case Type.OBJECT, Type.ARRAY -> NULL;
            default -> ZERO;
        };
    }

    static Node inline(Class<?> type, Consumer<MethodVisitor> code) {
        return new Node(type, Effect.INLINE, code, List.of());
    }

    /** A variable that each way into a block sets. */
    static Node phi(Class<?> type) {
        return new Node(type, Effect.PURE, null, List.of());
    }

    /** Whether this is {@code null} or the {@code int} zero. */
    boolean isZero() {
        return equals(NULL) || equals(ZERO);
    }

    @Override
    public int getSize() {
        return Type.getType(type).getSize();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (constant != null
                        && other instanceof Node node
                        && type == node.type
                        && constant.equals(node.constant));
    }

    @Override
    public int hashCode() {
        return constant == null ? System.identityHashCode(this) : constant.hashCode();
    }

    private static Node parameter(int slot, Class<?> type) {
        Node parameter = inline(type, code -> code.visitVarInsn(Opcodes.ALOAD, slot));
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
