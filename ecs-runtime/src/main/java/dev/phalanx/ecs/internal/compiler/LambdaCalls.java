package dev.phalanx.ecs.internal.compiler;

import dev.phalanx.ecs.internal.classes.LambdaTarget;
import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.codegen.Invocation;
import dev.phalanx.ecs.internal.codegen.IrNode;
import dev.phalanx.ecs.internal.codegen.IrValue;
import dev.phalanx.ecs.internal.codegen.IrValue.Special;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Does what the JVM's class for a lambda does: it calls the target with the captured values and the arguments. */
final class LambdaCalls {
    private LambdaCalls() {}

    /** Refuses a lambda whose class converts a value on the way, other than by a cast. */
    static void requireSimple(Compilation unit, LambdaTarget lambda, Invocation call, Class<?> lambdaClass) {
        Handle target = lambda.target();
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL
                || !lambda.interfaceMethod().equals(call.name())) {
            throw new NotCompilable("it refers to a constructor");
        }
        boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
        MethodType declared = Members.methodType(target.getDesc(), lambda.context());
        MethodType type = isStatic ? declared : declared.insertParameterTypes(0, Object.class);
        int captured = LambdaTarget.capturedFields(lambdaClass).size();
        MethodType passed = type.dropParameterTypes(0, captured).erase();
        MethodType wanted = call.type().erase();
        if (!wanted.equals(wanted.returnType() == void.class ? passed.changeReturnType(void.class) : passed)) {
            throw new NotCompilable("it boxes or widens a value");
        }
        boolean unbound = !isStatic && captured == 0;
        if (unbound && !unit.types.isNeverNull(call.afterReceiver().get(0))) {
            throw new NotCompilable("it refers to a method of an argument that may be null");
        }
    }

    /** Refuses a place that makes lambdas if anybody could tell that the loop has linked a second one. */
    static void requireCopyable(Compilation unit, InvokeDynamicInsnNode site, Class<?> context) {
        MethodType factory = Members.methodType(site.desc, context);
        if (unit.fields.isUninitialised(factory.returnType())) {
            throw new NotCompilable("it makes a lambda whose interface has a static initialiser");
        }
        AbstractInsnNode next = site.getNext();
        while (next.getOpcode() < 0) {
            next = next.getNext();
        }
        // The JDK's collections and this library only call what they take as a function.
        boolean onlyCalled = next instanceof MethodInsnNode user
                && (user.owner.startsWith("java/util/")
                        || unit.known.isLibrary(Members.classNamed(user.owner, context)))
                && user.desc.contains(factory.returnType().descriptorString() + ")");
        if (factory.parameterCount() == 0 && !onlyCalled) {
            throw new NotCompilable("it passes on a lambda that captures nothing, of which there must be only one");
        }
    }

    static IrValue invoke(Compilation unit, LambdaTarget lambda, Invocation call, Class<?> lambdaClass) {
        Handle target = lambda.target();
        List<IrValue> arguments = new ArrayList<>();
        for (Field captured : LambdaTarget.capturedFields(lambdaClass)) {
            arguments.add(unit.fields.get(captured, call.receiver()));
        }
        if (target.getTag() != Opcodes.H_INVOKESTATIC && !arguments.isEmpty()) {
            // The receiver of a method reference was checked when the reference was made.
            ((IrNode) arguments.get(0)).neverNull = true;
        }
        for (int i = 0; i < call.afterReceiver().size(); i++) {
            Class<?> declared = lambda.declared().parameterType(i);
            IrValue argument = call.afterReceiver().get(i);
            arguments.add(declared.isPrimitive() ? argument : unit.types.cast(argument, declared, lambda.context()));
        }
        IrValue result = unit.calls.invoke(Invocation.of(target, lambda.context(), arguments), Object.class);
        Class<?> wanted = call.type().returnType();
        if (wanted.isPrimitive()) {
            return wanted == void.class ? Special.NONE : result;
        }
        return unit.types.cast(result, wanted, lambda.context());
    }
}
