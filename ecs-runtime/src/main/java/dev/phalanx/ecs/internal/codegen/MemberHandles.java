package dev.phalanx.ecs.internal.codegen;

import dev.phalanx.ecs.internal.classes.Members;
import dev.phalanx.ecs.internal.classes.NotCompilable;
import dev.phalanx.ecs.internal.classes.PrivateLookups;
import dev.phalanx.ecs.internal.compiled.CompiledLoop;
import dev.phalanx.internal.Failures;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Knows what the generated class may use directly, and makes handles for the rest. All attempts share them. */
public final class MemberHandles {
    @FunctionalInterface
    private interface Search<T> {
        T run() throws ReflectiveOperationException;
    }

    /** It has the rights that the generated class will have. */
    public final Lookup inPackage;

    private final Class<?> neighbour;
    private final Map<Object, MethodHandle> handles = new HashMap<>();
    private final Map<Object, Boolean> answers = new HashMap<>();
    private final Map<List<Object>, Method> ownMethods = new HashMap<>();

    public MemberHandles(Class<?> neighbour) {
        this.neighbour = neighbour;
        inPackage = PrivateLookups.in(neighbour).dropLookupMode(Lookup.PRIVATE);
        open(CompiledLoop.class);
    }

    boolean mayName(Class<?> type) {
        if (type.isArray()) {
            return mayName(type.componentType());
        }
        return type.isPrimitive() || (isAccessible(type) && isVisible(type));
    }

    /** Whether a class lasts as long as the generated one anyway. A mod's does not, and must stay free to go. */
    public boolean mayKeep(Class<?> type) {
        return isVisible(type.getNestHost());
    }

    boolean mayUse(Field field) {
        return succeeds(field, () -> findGetter(inPackage, field));
    }

    boolean mayCall(Invocation call) {
        // A lookup hands out a protected method of its own class's superclass, which no other class may call.
        Method method = Members.resolve(call.owner(), call.name(), call.type());
        boolean inherited = method != null
                && !call.owner().isArray()
                && Modifier.isProtected(method.getModifiers())
                && !method.getDeclaringClass().getPackageName().equals(neighbour.getPackageName());
        return call.opcode() != Opcodes.INVOKESPECIAL
                && !inherited
                && (call.owner().isArray() || succeeds(keyOf(call), () -> find(inPackage, call)));
    }

    boolean mayConstruct(Class<?> type, MethodType constructor) {
        return succeeds(List.of(type, constructor), () -> inPackage.findConstructor(type, constructor));
    }

    Method own(Class<?> owner, String name) {
        return ownMethods.computeIfAbsent(List.of(owner, name), key -> {
            open(owner);
            return Arrays.stream(owner.getDeclaredMethods())
                    .filter(method -> method.getName().equals(name))
                    .findFirst()
                    .orElseThrow();
        });
    }

    /** It fails for a method that acts on behalf of its caller, such as {@code MethodHandles.lookup()}. */
    MethodHandle method(Invocation call) {
        return handle(keyOf(call), () -> find(PrivateLookups.in(call.context()), call));
    }

    MethodHandle constructor(Class<?> context, Class<?> type, MethodType constructor) {
        return handle(
                List.of(type, constructor), () -> PrivateLookups.in(context).findConstructor(type, constructor));
    }

    MethodHandle getter(Field field) {
        return handle(
                field,
                () -> findGetter(mayUse(field) ? inPackage : PrivateLookups.in(field.getDeclaringClass()), field));
    }

    MethodHandle bridge(Class<?> context, Object key, MethodType type, Consumer<MethodVisitor> instruction) {
        return handle(key, () -> PrivateLookups.bridge(context, type, instruction));
    }

    MethodHandle adapted(MethodHandle handle, MethodType type) {
        return handle(List.of(handle, type), () -> handle.asFixedArity().asType(type));
    }

    /** Links an {@code invokedynamic} as the JVM would. Only the JDK's own are run ahead of their time. */
    MethodHandle callSite(InvokeDynamicInsnNode site, Class<?> context) {
        if (!site.bsm.getOwner().startsWith("java/lang/")) {
            throw new NotCompilable("it has a call site of " + site.bsm.getOwner());
        }
        return handle(site, () -> {
            Lookup lookup = PrivateLookups.fullIn(context);
            List<Object> arguments =
                    new ArrayList<>(List.of(lookup, site.name, Members.methodType(site.desc, context)));
            for (Object argument : site.bsmArgs) {
                arguments.add(resolve(argument, lookup));
            }
            return ((CallSite) invoke(resolve(site.bsm, lookup), arguments)).dynamicInvoker();
        });
    }

    /** A field's present value. */
    public @Nullable Object read(Field field, @Nullable Object holder) {
        return invoke(getter(field), holder == null ? List.of() : List.of(holder));
    }

    private static Object resolve(Object constant, Lookup lookup) throws ReflectiveOperationException {
        Class<?> context = lookup.lookupClass();
        if (constant instanceof Type type) {
            return type.getSort() == Type.METHOD
                    ? Members.methodType(type.getDescriptor(), context)
                    : Members.classNamed(type.getInternalName(), context);
        }
        if (constant instanceof Handle handle) {
            return resolve(handle, lookup);
        }
        if (constant instanceof Number || constant instanceof String) {
            return constant;
        }
        throw new NotCompilable("it has a call site with a computed constant");
    }

    private static MethodHandle resolve(Handle handle, Lookup lookup) throws ReflectiveOperationException {
        if (handle.getTag() == Opcodes.H_GETFIELD) {
            Class<?> owner = Members.classNamed(handle.getOwner(), lookup.lookupClass());
            return findGetter(lookup, Members.field(owner, handle.getName(), handle.getDesc()));
        }
        Invocation call = Invocation.of(handle, lookup.lookupClass(), List.of());
        return call.isConstructor() ? lookup.findConstructor(call.owner(), call.type()) : find(lookup, call);
    }

    private static MethodHandle find(Lookup lookup, Invocation call) throws ReflectiveOperationException {
        return switch (call.opcode()) {
            case Opcodes.INVOKESTATIC -> lookup.findStatic(call.owner(), call.name(), call.type());
            case Opcodes.INVOKESPECIAL -> lookup.findSpecial(call.owner(), call.name(), call.type(), call.context());
            default -> lookup.findVirtual(call.owner(), call.name(), call.type());
        };
    }

    private static MethodHandle findGetter(Lookup lookup, Field field) throws ReflectiveOperationException {
        return Modifier.isStatic(field.getModifiers())
                ? lookup.findStaticGetter(field.getDeclaringClass(), field.getName(), field.getType())
                : lookup.findGetter(field.getDeclaringClass(), field.getName(), field.getType());
    }

    private static Object invoke(MethodHandle handle, List<Object> arguments) {
        try {
            return handle.invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw Failures.unchecked(e);
        }
    }

    /** Whether the generated class's loader finds this very class by its name. */
    private boolean isVisible(Class<?> type) {
        return holds(type, () -> Class.forName(type.getName(), false, neighbour.getClassLoader()) == type);
    }

    /** The JVM's rule for naming a class. A lookup from another module would ask more than that. */
    private boolean isAccessible(Class<?> type) {
        Module user = neighbour.getModule();
        if (type.getModule() == user && type.getPackageName().equals(neighbour.getPackageName())) {
            return true;
        }
        // A protected member class is public in its class file.
        return (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                && user.canRead(type.getModule())
                && type.getModule().isExported(type.getPackageName(), user);
    }

    /** Lets the generated class call one of ours that is not exported. */
    private void open(Class<?> own) {
        if (own.getModule() == MemberHandles.class.getModule()) {
            own.getModule().addExports(own.getPackageName(), neighbour.getModule());
        }
    }

    private static Object keyOf(Invocation call) {
        return List.of(call.context(), call.opcode(), call.owner(), call.name(), call.type());
    }

    private boolean succeeds(Object key, Search<MethodHandle> search) {
        return holds(key, () -> search.run() != null);
    }

    private boolean holds(Object key, Search<Boolean> test) {
        return answers.computeIfAbsent(key, unused -> {
            try {
                return test.run();
            } catch (ReflectiveOperationException | LinkageError refused) {
                return false;
            }
        });
    }

    private MethodHandle handle(Object key, Search<MethodHandle> search) {
        MethodHandle handle = handles.get(key);
        if (handle == null) {
            try {
                handle = search.run();
            } catch (ReflectiveOperationException e) {
                throw new NotCompilable("it uses a member that only its own class can", e);
            }
            handles.put(key, handle);
        }
        return handle;
    }
}
