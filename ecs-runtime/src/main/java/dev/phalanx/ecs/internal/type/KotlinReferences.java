package dev.phalanx.ecs.internal.type;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.SerializedLambda;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the accessor behind Kotlin's {@code Lift::speed}.
 *
 * <p>Kotlin wraps a reference in a static method of its own. For a Kotlin record, that calls a captured property
 * object, which knows its name. For a Java record it calls the accessor, and is named after it. A function of the
 * game's could look the same from outside, so the method's code must also do nothing but pass the value on.
 */
final class KotlinReferences {
    private static final String BOXING = "valueOf|(boolean|byte|char|short|int|long|float|double)Value";

    private KotlinReferences() {}

    /** Null if the lambda is no such reference. */
    static @Nullable String accessorName(Class<?> lambdaClass, SerializedLambda lambda, Class<?> record) {
        try {
            MethodInsnNode call = onlyCall(lambdaClass, lambda);
            if (call == null) {
                return null;
            }
            if (lambda.getCapturedArgCount() == 0) {
                boolean namedAfterIt =
                        List.of(lambda.getImplMethodName().split("\\$")).contains(call.name);
                return namedAfterIt && AccessorResolver.isMethodOf(record, call.owner, call.desc) ? call.name : null;
            }
            return lambda.getCapturedArgCount() == 1 && call.getOpcode() == Opcodes.INVOKEINTERFACE
                    ? propertyName(lambda.getCapturedArg(0), lambdaClass.getClassLoader())
                    : null;
        } catch (IOException | ReflectiveOperationException | IllegalArgumentException unreadable) {
            return null;
        }
    }

    private static @Nullable String propertyName(Object captured, ClassLoader loader)
            throws ReflectiveOperationException {
        Class<?> property = Class.forName("kotlin.reflect.KProperty1", false, loader);
        return property.isInstance(captured)
                ? (String) property.getMethod("getName").invoke(captured)
                : null;
    }

    /** The one call whose result the lambda's method returns, or null if it does anything else. */
    private static @Nullable MethodInsnNode onlyCall(Class<?> lambdaClass, SerializedLambda lambda) throws IOException {
        ClassNode owner = new ClassNode();
        try (InputStream in = lambdaClass.getResourceAsStream("/" + lambda.getImplClass() + ".class")) {
            if (in == null) {
                return null;
            }
            new ClassReader(in).accept(owner, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        }
        return owner.methods.stream()
                .filter(method -> method.name.equals(lambda.getImplMethodName())
                        && method.desc.equals(lambda.getImplMethodSignature())
                        && (method.access & Opcodes.ACC_STATIC) != 0)
                .findAny()
                .map(KotlinReferences::onlyCall)
                .orElse(null);
    }

    private static @Nullable MethodInsnNode onlyCall(MethodNode method) {
        List<AbstractInsnNode> rest = Arrays.stream(method.instructions.toArray())
                .filter(instruction -> !leavesValueAlone(instruction))
                .toList();
        return rest.size() == 1 && rest.get(0) instanceof MethodInsnNode call ? call : null;
    }

    private static boolean leavesValueAlone(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            boolean nullCheck = opcode == Opcodes.INVOKESTATIC && call.desc.endsWith(")V");
            return nullCheck || (call.owner.startsWith("java/lang/") && call.name.matches(BOXING));
        }
        return switch (opcode) {
            case -1, Opcodes.ALOAD, Opcodes.ASTORE, Opcodes.LDC, Opcodes.DUP, Opcodes.CHECKCAST -> true;
            default -> opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN;
        };
    }
}
