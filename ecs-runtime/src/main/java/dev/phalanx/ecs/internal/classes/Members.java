package dev.phalanx.ecs.internal.classes;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Resolves the names in bytecode as the JVM does, without initialising any class. */
public final class Members {
    private Members() {}

    /** The class that an internal name or an array's descriptor means to the code of another. */
    public static Class<?> classNamed(String internalName, Class<?> context) {
        try {
            return Class.forName(internalName.replace('/', '.'), false, context.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            throw new NotCompilable("it names a class that cannot be loaded", e);
        }
    }

    public static MethodType methodType(String descriptor, Class<?> context) {
        try {
            return MethodType.fromMethodDescriptorString(descriptor, context.getClassLoader());
        } catch (TypeNotPresentException | LinkageError e) {
            throw new NotCompilable("it names a class that cannot be loaded", e);
        }
    }

    public static MethodType typeOf(Method method) {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }

    /** Writes the instruction that calls a method. */
    public static Consumer<MethodVisitor> invocation(int opcode, Class<?> owner, String name, MethodType type) {
        return code -> code.visitMethodInsn(
                opcode, Type.getInternalName(owner), name, type.toMethodDescriptorString(), owner.isInterface());
    }

    public static Field field(Class<?> owner, String name, String descriptor) {
        return withSupertypes(owner)
                .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
                .filter(field -> field.getName().equals(name)
                        && field.getType().descriptorString().equals(descriptor))
                .findFirst()
                .orElseThrow(() -> new NotCompilable(owner.getName() + " has no field " + name));
    }

    /** The method that a call names, or null where reflection does not show it. */
    public static @Nullable Method resolve(Class<?> owner, String name, MethodType type) {
        try {
            for (Class<?> level = owner; level != null; level = level.getSuperclass()) {
                List<Method> declared = matching(level.getDeclaredMethods(), name, type);
                if (!declared.isEmpty()) {
                    return declared.get(0);
                }
            }
            List<Method> inherited = matching(owner.getMethods(), name, type);
            return inherited.size() == 1 ? inherited.get(0) : null;
        } catch (NoClassDefFoundError inAnotherMethod) {
            return null;
        }
    }

    /** The method that runs when a resolved one is called on an instance of exactly this class; null if in doubt. */
    public static @Nullable Method select(Class<?> receiver, Method resolved) {
        if (!isOverridable(resolved)) {
            return resolved;
        }
        Method found = resolve(receiver, resolved.getName(), typeOf(resolved));
        if (found == null || (found.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC | Modifier.ABSTRACT)) != 0) {
            return null;
        }
        boolean seenEverywhere = (resolved.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
        return seenEverywhere || isSamePackage(found.getDeclaringClass(), resolved.getDeclaringClass()) ? found : null;
    }

    public static boolean isOverridable(Method method) {
        return (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC | Modifier.FINAL)) == 0;
    }

    /** A class, then its interfaces, then its superclass, each with their own supertypes. */
    public static Stream<Class<?>> withSupertypes(Class<?> type) {
        Stream<Class<?>> direct =
                Stream.concat(Arrays.stream(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()));
        return Stream.concat(Stream.of(type), direct.flatMap(Members::withSupertypes));
    }

    private static boolean isSamePackage(Class<?> a, Class<?> b) {
        return Objects.equals(a.getClassLoader(), b.getClassLoader())
                && a.getPackageName().equals(b.getPackageName());
    }

    private static List<Method> matching(Method[] methods, String name, MethodType type) {
        return Arrays.stream(methods)
                .filter(method ->
                        method.getName().equals(name) && typeOf(method).equals(type))
                .toList();
    }
}
