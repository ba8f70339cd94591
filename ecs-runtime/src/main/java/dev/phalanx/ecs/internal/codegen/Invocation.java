package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * An invocation as bytecode names it.
 *
 * @param context the class whose code makes it, and whose rights it has
 * @param arguments the receiver first, if there is one
 */
public record Invocation(
        Class<?> context, int opcode, Class<?> owner, String name, MethodType type, List<IrValue> arguments) {
    public static final String CONSTRUCTOR = "<init>";

    /** A call of an instance method, made by the method's own class. */
    public static Invocation of(Method method, IrValue... arguments) {
        Class<?> owner = method.getDeclaringClass();
        int opcode = owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        return new Invocation(owner, opcode, owner, method.getName(), Members.typeOf(method), List.of(arguments));
    }

    /** A call as an instruction of some class spells it. */
    public static Invocation of(MethodInsnNode named, Class<?> context, List<IrValue> arguments) {
        Class<?> owner = Members.classNamed(named.owner, context);
        MethodType type = Members.methodType(named.desc, context);
        return new Invocation(context, named.getOpcode(), owner, named.name, type, arguments);
    }

    /** The call that a handle to a method stands for. */
    public static Invocation of(Handle handle, Class<?> context, List<IrValue> arguments) {
        int opcode = switch (handle.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKEVIRTUAL;
        };
        return of(
                new MethodInsnNode(opcode, handle.getOwner(), handle.getName(), handle.getDesc()), context, arguments);
    }

    public boolean isStatic() {
        return opcode == Opcodes.INVOKESTATIC;
    }

    public boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    public IrValue receiver() {
        return arguments.get(0);
    }

    public List<IrValue> afterReceiver() {
        return arguments.subList(1, arguments.size());
    }

    public boolean passesRow() {
        return arguments.contains(Special.ROW);
    }

    /** Whether leaving it as a call would make the row or a virtual object real. */
    public boolean passesVirtualValue() {
        return !arguments.stream().allMatch(IrNode.class::isInstance);
    }

    public Invocation withArgument(int index, IrValue value) {
        List<IrValue> changed = new ArrayList<>(arguments);
        changed.set(index, value);
        return new Invocation(context, opcode, owner, name, type, changed);
    }
}
