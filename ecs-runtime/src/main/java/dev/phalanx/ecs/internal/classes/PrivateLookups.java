package dev.phalanx.ecs.internal.classes;

import static java.lang.invoke.MethodType.methodType;

import dev.phalanx.ecs.internal.type.ClassValues;
import dev.phalanx.ecs.internal.type.Composition;
import dev.phalanx.internal.Failures;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Reaches the private members of a game's classes, which takes only the {@code opens} that its records need. */
public final class PrivateLookups {
    private static final String METHOD = "call";
    private static final AtomicInteger CLASSES = new AtomicInteger();

    private static final ClassValue<Lookup> FULL = ClassValues.of(PrivateLookups::withFullPrivilege);

    private PrivateLookups() {}

    /** A lookup that finds private members, and defines ordinary classes in the package. */
    public static Lookup in(Class<?> type) {
        if (ClassFiles.isOfJdk(type)) {
            throw new NotCompilable(type.getName() + " is a class of the JDK");
        }
        try {
            PrivateLookups.class.getModule().addReads(type.getModule());
            return MethodHandles.privateLookupIn(type, MethodHandles.lookup());
        } catch (IllegalAccessException closed) {
            throw new NotCompilable("its package is closed; " + Composition.adviceToOpen(type));
        }
    }

    /** A lookup that also makes lambdas and nestmates. */
    public static Lookup fullIn(Class<?> type) {
        return FULL.get(type);
    }

    /** A new internal name for a class in the package of another, and named after it. */
    public static String newNameBeside(Class<?> type, String role) {
        String name = LambdaTarget.enclosingName(type).replace('.', '/');
        return name + "$$" + role + CLASSES.incrementAndGet();
    }

    /**
     * Runs one instruction with the rights of a class. A method handle to a field would do too, but HotSpot does not
     * move its loads out of loops, as it does with those of a method.
     */
    public static MethodHandle bridge(Class<?> context, MethodType type, Consumer<MethodVisitor> instruction) {
        byte[] bytes = classWithOneMethod(newNameBeside(context, "Bridge"), type, instruction);
        try {
            Lookup bridge = fullIn(context).defineHiddenClass(bytes, true, Lookup.ClassOption.NESTMATE);
            return bridge.findStatic(bridge.lookupClass(), METHOD, type);
        } catch (ReflectiveOperationException e) {
            throw new NotCompilable("the members of " + context.getName() + " cannot be reached", e);
        }
    }

    /** Only code in a class's own module has full privilege there, so a small class is put in to ask for it. */
    private static Lookup withFullPrivilege(Class<?> type) {
        Lookup outside = in(type);
        if (outside.hasFullPrivilegeAccess()) {
            return outside;
        }
        MethodType getter = methodType(Lookup.class);
        Consumer<MethodVisitor> call = Members.invocation(Opcodes.INVOKESTATIC, MethodHandles.class, "lookup", getter);
        byte[] bytes = classWithOneMethod(newNameBeside(type, "Lookup"), getter, call);
        try {
            MethodHandle inside = outside.findStatic(outside.defineClass(bytes), METHOD, getter);
            return MethodHandles.privateLookupIn(type, (Lookup) inside.invokeExact());
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    private static byte[] classWithOneMethod(String name, MethodType type, Consumer<MethodVisitor> instruction) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, null, "java/lang/Object", null);
        MethodVisitor code =
                writer.visitMethod(Opcodes.ACC_STATIC, METHOD, type.toMethodDescriptorString(), null, null);
        int slot = 0;
        for (Class<?> parameter : type.parameterList()) {
            code.visitVarInsn(Type.getType(parameter).getOpcode(Opcodes.ILOAD), slot);
            slot += Type.getType(parameter).getSize();
        }
        instruction.accept(code);
        code.visitInsn(Type.getType(type.returnType()).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(0, 0);
        return writer.toByteArray();
    }
}
