package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Generates uses of members. One that the generated class may name is used as it is. Any other goes through a constant
 * method handle, in whose type {@code Object} stands for the classes that it may not name.
 */
public final class Linker {
    private final FlowBuilder flow;
    private final MemberHandles members;

    public Linker(FlowBuilder flow, MemberHandles members) {
        this.flow = flow;
        this.members = members;
    }

    /** The class itself if the generated class may name it, or else {@code Object}. */
    public Class<?> nameable(Class<?> type) {
        return members.mayName(type) ? type : Object.class;
    }

    /** Tells the verifier a type that the value is known to have. */
    public IrNode as(IrNode value, Class<?> type) {
        if (type.isPrimitive()
                || type.isInterface()
                || type.isAssignableFrom(value.type)
                || value.equals(IrNode.NULL)) {
            return value;
        }
        return flow.add(
                type,
                Effect.PURE,
                code -> code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type)),
                List.of(value));
    }

    /** Calls a public method of ours or the JDK's that has no namesake. */
    public IrNode own(Class<?> owner, String name, Effect effect, IrNode... arguments) {
        Method method = members.own(owner, name);
        int opcode = Modifier.isStatic(method.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
        return direct(
                withReceiver(opcode, owner, type), effect, invocation(opcode, owner, name, type), List.of(arguments));
    }

    public IrNode call(Invocation call, Effect effect, List<IrNode> arguments) {
        if (call.owner().isArray() && !members.mayName(call.owner())) {
            // JDK 17's handle for an array's clone takes no array.
            return call(
                    new Invocation(
                            call.context(), call.opcode(), Object[].class, call.name(), call.type(), call.arguments()),
                    effect,
                    arguments);
        }
        MethodType type = withReceiver(call.opcode(), call.owner(), call.type());
        return members.mayCall(call) && mayName(type)
                ? direct(type, effect, invocation(call.opcode(), call.owner(), call.name(), call.type()), arguments)
                : through(members.method(call), effect, arguments);
    }

    public IrNode construct(
            Class<?> context, Class<?> type, MethodType constructor, Effect effect, List<IrNode> arguments) {
        IrNode object;
        if (members.mayConstruct(type, constructor) && mayName(constructor.changeReturnType(type))) {
            List<IrNode> operands = new ArrayList<>(arguments);
            operands.add(0, IrNode.inline(type, code -> {
                code.visitTypeInsn(Opcodes.NEW, Type.getInternalName(type));
                code.visitInsn(Opcodes.DUP);
            }));
            object = direct(
                    constructor.insertParameterTypes(0, type).changeReturnType(type),
                    effect,
                    invocation(Opcodes.INVOKESPECIAL, type, Invocation.CONSTRUCTOR, constructor),
                    operands);
        } else {
            object = through(members.constructor(context, type, constructor), effect, arguments);
        }
        object.neverNull = true;
        return object;
    }

    public IrNode callSite(InvokeDynamicInsnNode site, Class<?> context, List<IrNode> arguments) {
        return through(members.callSite(site, context), Effect.CALL, arguments);
    }

    /** {@code holder} is empty for a static field. */
    public IrNode getField(Field field, Effect effect, List<IrNode> holder) {
        // No code can name the class of a lambda.
        return field.getDeclaringClass().isHidden()
                ? through(members.getter(field), effect, holder)
                : accessField(field, true, effect, holder);
    }

    /** The same outside the loop, where a plain handle will do. */
    public IrNode getOnce(Field field, List<IrNode> holder) {
        return mayUse(field)
                ? getField(field, Effect.READ, holder)
                : through(members.getter(field), Effect.READ, holder);
    }

    public void setField(Field field, List<IrNode> holder, IrNode value) {
        List<IrNode> operands = new ArrayList<>(holder);
        operands.add(value);
        accessField(field, false, Effect.STORE, operands);
    }

    /** A field's present value. */
    @Nullable
    public Object sample(Field field, @Nullable Object holder) {
        return members.read(field, holder);
    }

    /** Generates an instruction of some class that names the classes in {@code type} and no member. */
    public IrNode instruction(
            Class<?> context, MethodType type, Effect effect, Consumer<MethodVisitor> code, List<IrNode> inputs) {
        return mayName(type)
                ? direct(type, effect, code, inputs)
                : through(members.bridge(context, type, type, code), effect, inputs);
    }

    private IrNode accessField(Field field, boolean read, Effect effect, List<IrNode> operands) {
        Class<?> owner = field.getDeclaringClass();
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        int opcode = (isStatic ? Opcodes.GETSTATIC : Opcodes.GETFIELD) + (read ? 0 : 1);
        MethodType value =
                read ? MethodType.methodType(field.getType()) : MethodType.methodType(void.class, field.getType());
        MethodType type = isStatic ? value : value.insertParameterTypes(0, owner);
        Consumer<MethodVisitor> access = code -> code.visitFieldInsn(
                opcode,
                Type.getInternalName(owner),
                field.getName(),
                field.getType().descriptorString());
        return mayUse(field)
                ? direct(type, effect, access, operands)
                : through(members.bridge(owner, List.of(field, read), type, access), effect, operands);
    }

    private boolean mayUse(Field field) {
        return members.mayName(field.getDeclaringClass()) && members.mayName(field.getType()) && members.mayUse(field);
    }

    private boolean mayName(MethodType type) {
        return members.mayName(type.returnType())
                && type.parameterList().stream().allMatch(members::mayName);
    }

    private IrNode through(MethodHandle handle, Effect effect, List<IrNode> arguments) {
        MethodType erased = MethodType.methodType(
                nameable(handle.type().returnType()),
                handle.type().parameterList().stream().map(this::nameable).toArray(Class<?>[]::new));
        List<IrNode> operands = new ArrayList<>(arguments);
        operands.add(0, IrNode.object(members.adapted(handle, erased), MethodHandle.class));
        return direct(
                erased.insertParameterTypes(0, MethodHandle.class),
                effect,
                invocation(Opcodes.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", erased),
                operands);
    }

    private IrNode direct(MethodType type, Effect effect, Consumer<MethodVisitor> code, List<IrNode> operands) {
        List<IrNode> typed = new ArrayList<>();
        for (int i = 0; i < operands.size(); i++) {
            typed.add(as(operands.get(i), type.parameterType(i)));
        }
        return flow.add(type.returnType(), effect, code, typed);
    }

    private static MethodType withReceiver(int opcode, Class<?> owner, MethodType type) {
        return opcode == Opcodes.INVOKESTATIC ? type : type.insertParameterTypes(0, owner);
    }

    private static Consumer<MethodVisitor> invocation(int opcode, Class<?> owner, String name, MethodType type) {
        return code -> code.visitMethodInsn(
                opcode, Type.getInternalName(owner), name, type.toMethodDescriptorString(), owner.isInterface());
    }
}
