package dev.phalanx.ecs.internal.classes;

import dev.phalanx.ecs.internal.type.AccessorResolver;
import dev.phalanx.ecs.internal.type.Composition;
import java.io.Serializable;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * What a lambda or method reference calls.
 *
 * @param context the class that it is written in
 * @param interfaceMethod the name of the method that it implements
 * @param declared that method's type as the lambda declares it, with generics filled in
 * @param target the method that is called with the captured values and then the arguments
 */
public record LambdaTarget(Class<?> context, String interfaceMethod, MethodType declared, Handle target) {
    private static final String NAME_MARK = "$$Lambda";

    public static boolean isLambda(Class<?> type) {
        return type.isHidden() && type.isSynthetic() && type.getName().contains(NAME_MARK);
    }

    /** The name of a class, or of the one that a lambda's class is written in. */
    static String enclosingName(Class<?> type) {
        String name = type.getName().split("/", 2)[0];
        return isLambda(type) ? name.substring(0, name.lastIndexOf(NAME_MARK)) : name;
    }

    public static LambdaTarget of(Object lambda) {
        Class<?> context = Members.classNamed(enclosingName(lambda.getClass()), lambda.getClass());
        SerializedLambda own =
                lambda instanceof Serializable serializable ? AccessorResolver.describe(serializable) : null;
        if (own == null) {
            LambdaTracer tracer = LambdaTracer.of(lambda.getClass());
            LambdaTarget traced = tracer == null ? null : tracer.target(context);
            if (traced == null) {
                throw new NotCompilable(
                        "this " + lambda.getClass().getInterfaces()[0].getSimpleName()
                                + " does not tell which method it stands for; keep it as a RowBody or RowPredicate");
            }
            return traced;
        }
        int kind = own.getImplMethodKind();
        boolean inInterface = kind == Opcodes.H_INVOKEINTERFACE;
        Handle target = new Handle(
                kind, own.getImplClass(), own.getImplMethodName(), own.getImplMethodSignature(), inInterface);
        MethodType declared = Members.methodType(own.getInstantiatedMethodType(), context);
        return new LambdaTarget(context, own.getFunctionalInterfaceMethodName(), declared, target);
    }

    /** The fields in which a lambda keeps what it has captured, in order. */
    public static List<Field> capturedFields(Class<?> lambda) {
        return Composition.instanceFields(lambda).stream()
                .sorted(Comparator.comparing((Field field) -> field.getName().length())
                        .thenComparing(Field::getName))
                .toList();
    }

    public static boolean makesLambda(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
    }
}
