package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.compiler.Value.Special;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * An invocation as bytecode names it.
 *
 * @param context the class whose code makes it, and whose rights it has
 * @param arguments the receiver first, if there is one
 */
record Call(Class<?> context, int opcode, Class<?> owner, String name, MethodType type, List<Value> arguments) {
    static final String CONSTRUCTOR = "<init>";

    /** A call of an instance method, made by the method's own class. */
    static Call of(Method method, Value... arguments) {
        Class<?> owner = method.getDeclaringClass();
        int opcode = owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        return new Call(owner, opcode, owner, method.getName(), Members.typeOf(method), List.of(arguments));
    }

    boolean isStatic() {
        return opcode == Opcodes.INVOKESTATIC;
    }

    boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    Value receiver() {
        return arguments.get(0);
    }

    List<Value> afterReceiver() {
        return arguments.subList(1, arguments.size());
    }

    boolean passesRow() {
        return arguments.contains(Special.ROW);
    }

    /** Whether leaving it as a call would make the row or a virtual object real. */
    boolean passesVirtualValue() {
        return !arguments.stream().allMatch(Node.class::isInstance);
    }

    Call withArgument(int index, Value value) {
        List<Value> changed = new ArrayList<>(arguments);
        changed.set(index, value);
        return new Call(context, opcode, owner, name, type, changed);
    }
}
