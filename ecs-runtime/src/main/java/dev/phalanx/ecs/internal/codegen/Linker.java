package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.codegen.IrNode.Effect;
import dev.phalanx.ecs.internal.compiled.LoopSupport;
import dev.phalanx.ecs.internal.query.RowWalk;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
        boolean fits = type.isPrimitive() || type.isInterface() || type.isAssignableFrom(value.type);
        return fits || value.equals(IrNode.NULL) ? value : flow.add(type, Effect.PURE, checkCast(type), List.of(value));
    }

    public static Consumer<MethodVisitor> checkCast(Class<?> type) {
        return code -> code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
    }

    /** Calls a public method of ours or the JDK's that has no namesake. */
    public IrNode own(Class<?> owner, String name, Effect effect, IrNode... arguments) {
        Method method = members.own(owner, name);
        int opcode = Modifier.isStatic(method.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        MethodType type = Members.typeOf(method);
        Consumer<MethodVisitor> call = Members.invocation(opcode, owner, name, type);
        return direct(withReceiver(opcode, owner, type), effect, call, List.of(arguments));
    }

    /** The same for {@link LoopSupport}. */
    public IrNode support(String name, Effect effect, IrNode... arguments) {
        return own(LoopSupport.class, name, effect, arguments);
    }

    /** The same on the loop's {@link RowWalk}. */
    public IrNode walk(String name, Effect effect, IrNode... arguments) {
        List<IrNode> operands = prepend(IrNode.WALK, List.of(arguments));
        return own(RowWalk.class, name, effect, operands.toArray(IrNode[]::new));
    }

    public IrNode call(Invocation call, Effect effect, List<IrNode> arguments) {
        int opcode = call.opcode();
        if (call.owner().isArray() && !members.mayName(call.owner())) {
            // JDK 17's handle for an array's clone takes no array.
            Invocation onObjects =
                    new Invocation(call.context(), opcode, Object[].class, call.name(), call.type(), call.arguments());
            return call(onObjects, effect, arguments);
        }
        MethodType type = withReceiver(opcode, call.owner(), call.type());
        return members.mayCall(call) && mayName(type)
                ? direct(type, effect, Members.invocation(opcode, call.owner(), call.name(), call.type()), arguments)
                : through(members.method(call), effect, arguments);
    }

    public IrNode construct(
            Class<?> context, Class<?> type, MethodType constructor, Effect effect, List<IrNode> arguments) {
        IrNode object;
        if (members.mayConstruct(type, constructor) && mayName(constructor.changeReturnType(type))) {
            IrNode allocated = IrNode.inline(type, code -> {
                code.visitTypeInsn(Opcodes.NEW, Type.getInternalName(type));
                code.visitInsn(Opcodes.DUP);
            });
            MethodType onAllocated = constructor.insertParameterTypes(0, type).changeReturnType(type);
            Consumer<MethodVisitor> call =
                    Members.invocation(Opcodes.INVOKESPECIAL, type, Invocation.CONSTRUCTOR, constructor);
            object = direct(onAllocated, effect, call, prepend(allocated, arguments));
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
        String descriptor = field.getType().descriptorString();
        Consumer<MethodVisitor> access =
                code -> code.visitFieldInsn(opcode, Type.getInternalName(owner), field.getName(), descriptor);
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
        IrNode constant = IrNode.object(members.adapted(handle, erased), MethodHandle.class);
        Consumer<MethodVisitor> call =
                Members.invocation(Opcodes.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", erased);
        return direct(erased.insertParameterTypes(0, MethodHandle.class), effect, call, prepend(constant, arguments));
    }

    private IrNode direct(MethodType type, Effect effect, Consumer<MethodVisitor> code, List<IrNode> operands) {
        List<IrNode> typed = new ArrayList<>();
        for (int i = 0; i < operands.size(); i++) {
            typed.add(as(operands.get(i), type.parameterType(i)));
        }
        return flow.add(type.returnType(), effect, code, typed);
    }

    private static List<IrNode> prepend(IrNode first, List<IrNode> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    private static MethodType withReceiver(int opcode, Class<?> owner, MethodType type) {
        return opcode == Opcodes.INVOKESTATIC ? type : type.insertParameterTypes(0, owner);
    }
}
