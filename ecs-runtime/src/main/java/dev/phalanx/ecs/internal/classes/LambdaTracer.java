package dev.phalanx.ecs.internal.classes;

import dev.phalanx.ecs.internal.type.ClassValues;
import java.io.Serializable;
import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Finds the method behind a lambda that is not serializable, and so does not tell, by looking at the stack while it
 * runs. A search of its class's code for a lambda that looks alike could mistake one that a framework has made.
 */
public final class LambdaTracer {
    private static final ClassValue<LambdaTracer> BY_CLASS = ClassValues.of(LambdaTracer::new);

    private final Class<?> lambda;
    private volatile @Nullable Callee callee;

    /** The lambda's own method, and the one that it has called. */
    private record Callee(String caller, Class<?> owner, String name, String descriptor) {}

    private LambdaTracer(Class<?> lambda) {
        this.lambda = lambda;
    }

    /** The tracer of a class, or null if it needs none. */
    public static @Nullable LambdaTracer of(Class<?> type) {
        return LambdaTarget.isLambda(type) && !Serializable.class.isAssignableFrom(type) && !ClassFiles.isOfJdk(type)
                ? BY_CLASS.get(type)
                : null;
    }

    public boolean hasSeenCall() {
        return callee != null;
    }

    /** Comes from code that the lambda may have called. */
    public void look() {
        if (callee == null) {
            Set<Option> options = Set.of(Option.RETAIN_CLASS_REFERENCE, Option.SHOW_HIDDEN_FRAMES);
            List<StackFrame> frames = StackWalker.getInstance(options).walk(Stream::toList);
            for (int i = 1; i < frames.size() && callee == null; i++) {
                if (frames.get(i).getDeclaringClass() == lambda) {
                    StackFrame called = frames.get(i - 1);
                    String caller = frames.get(i).getMethodName();
                    callee = new Callee(
                            caller, called.getDeclaringClass(), called.getMethodName(), called.getDescriptor());
                }
            }
        }
    }

    /** Null if no call has been seen, or if another instance of the lambda might call another method. */
    @Nullable
    LambdaTarget target(Class<?> context) {
        Callee seen = callee;
        if (seen == null || seen.owner.isHidden() || ClassFiles.isOfJdk(seen.owner)) {
            return null;
        }
        MethodType type = Members.methodType(seen.descriptor, seen.owner);
        Method method = Members.resolve(seen.owner, seen.name, type);
        if (method == null || type.parameterCount() == 0) {
            return null;
        }
        Class<?> owner = Members.isOverridable(method) ? receiverType(method, type) : seen.owner;
        if (owner == null) {
            return null;
        }
        int kind = Modifier.isStatic(method.getModifiers())
                ? Opcodes.H_INVOKESTATIC
                : owner.isInterface() ? Opcodes.H_INVOKEINTERFACE : Opcodes.H_INVOKEVIRTUAL;
        Handle called = new Handle(kind, Type.getInternalName(owner), seen.name, seen.descriptor, owner.isInterface());
        MethodType declared = MethodType.methodType(type.returnType(), type.lastParameterType());
        return new LambdaTarget(context, seen.caller, declared, called);
    }

    /** The method that was seen may be an override, so the call is made on the type of the captured receiver. */
    private @Nullable Class<?> receiverType(Method seen, MethodType type) {
        List<Field> captured = LambdaTarget.capturedFields(lambda);
        Class<?> receiver = captured.isEmpty() ? null : captured.get(0).getType();
        Method named = receiver == null ? null : Members.resolve(receiver, seen.getName(), type);
        return named != null && seen.equals(Members.select(seen.getDeclaringClass(), named)) ? receiver : null;
    }
}
