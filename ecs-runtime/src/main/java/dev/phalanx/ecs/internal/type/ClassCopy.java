package dev.phalanx.ecs.internal.type;

import dev.phalanx.internal.Failures;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A hidden copy of one of our classes.
 *
 * <p>HotSpot keeps one profile per bytecode, so a mapper that has called three kinds of codec inlines none. A copy has
 * its own profile and its own constants, and is compiled as if it were the only use in the program. A pattern class has
 * one constructor and no lambda or nested class.
 */
public final class ClassCopy {
    private static final AtomicBoolean WARNED = new AtomicBoolean();

    private final Constructor<?> constructor;

    private ClassCopy(Class<?> type) {
        constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
    }

    /** Copies a class of the lookup's package, or gives the class itself where its bytes cannot be read. */
    public static ClassCopy of(Lookup lookup, Class<?> pattern, List<?> constants) {
        try (InputStream in =
                pattern.getResourceAsStream("/" + pattern.getName().replace('.', '/') + ".class")) {
            if (in == null) {
                throw new FileNotFoundException("its class file is not there");
            }
            return new ClassCopy(lookup.defineHiddenClassWithClassData(in.readAllBytes(), constants, true)
                    .lookupClass());
        } catch (IOException | IllegalAccessException | UnsupportedOperationException e) {
            if (!WARNED.getAndSet(true)) {
                String cause = pattern.getName() + " cannot be copied: " + e.getMessage();
                System.getLogger("dev.phalanx.ecs").log(Level.WARNING, "mappers will be slower, since " + cause);
            }
            return new ClassCopy(pattern);
        }
    }

    /** For a pattern's static fields: one of the constants that this copy was given, or the default in the original. */
    public static <T> T constant(Lookup own, int index, Class<T> type, T otherwise) {
        try {
            return Objects.requireNonNullElse(
                    MethodHandles.classDataAt(own, ConstantDescs.DEFAULT_NAME, type, index), otherwise);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class cannot read its own class data", e);
        }
    }

    public Class<?> type() {
        return constructor.getDeclaringClass();
    }

    public Object newInstance(Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw Failures.thrownBy(e);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot call " + constructor, e);
        }
    }
}
