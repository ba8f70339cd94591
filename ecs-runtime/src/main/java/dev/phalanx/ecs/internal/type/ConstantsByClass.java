package dev.phalanx.ecs.internal.type;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/**
 * A small map whose look-up HotSpot does while it compiles, if the class is a constant there. It is a chain of
 * comparisons. Each link has a call site of its own, so a new entry discards only code that had reached the end.
 */
public final class ConstantsByClass {
    /** A class that is no constant may be compared with all of them. */
    private static final int MOST_ENTRIES = 32;

    private final Set<Class<?>> keys = new HashSet<>();
    private final MutableCallSite first;
    private MutableCallSite last;

    /** {@code otherwise} is the value of every class that has none of its own. */
    public ConstantsByClass(Object otherwise) {
        first = new MutableCallSite(giving(otherwise));
        last = first;
    }

    /** Makes {@code (Class) -> Object}, which must be kept in a static final field. */
    public MethodHandle lookUp() {
        return first.dynamicInvoker();
    }

    /** Gives a class a value, unless it has one, the map is full, or the map would keep it from being unloaded. */
    public synchronized void offer(Class<?> key, Function<Class<?>, Object> value) {
        if (keys.size() < MOST_ENTRIES && !keys.contains(key) && outlivesLibrary(key)) {
            MutableCallSite next = new MutableCallSite(last.getTarget());
            last.setTarget(MethodHandles.guardWithTest(testFor(key), giving(value.apply(key)), next.dynamicInvoker()));
            last = next;
            keys.add(key);
        }
    }

    private static boolean outlivesLibrary(Class<?> type) {
        ClassLoader loader = ConstantsByClass.class.getClassLoader();
        while (loader != null && !loader.equals(type.getClassLoader())) {
            loader = loader.getParent();
        }
        return (loader != null || type.getClassLoader() == null) && !type.isHidden();
    }

    private static MethodHandle giving(Object value) {
        return MethodHandles.dropArguments(MethodHandles.constant(Object.class, value), 0, Class.class);
    }

    private static MethodHandle testFor(Class<?> key) {
        try {
            return MethodHandles.lookup()
                    .findStatic(ConstantsByClass.class, "isSame", methodType(boolean.class, Class.class, Class.class))
                    .bindTo(key);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot find ConstantsByClass.isSame", e);
        }
    }

    static boolean isSame(Class<?> a, Class<?> b) {
        return a == b;
    }
}
