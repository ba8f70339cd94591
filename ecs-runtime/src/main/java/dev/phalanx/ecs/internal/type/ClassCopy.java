package dev.phalanx.ecs.internal.type;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A hidden twin of one of our classes.
 *
 * <p>HotSpot keeps one profile per bytecode. A loop that has called three kinds of body inlines none, and a branch that
 * one field handle took is compiled into the loops of all others. A copy has its own profile, so each use is compiled
 * as if it were the only one in the program. A pattern class has one constructor and no lambda or nested class.
 */
public final class ClassCopy {
    private final Constructor<?> constructor;

    private ClassCopy(Class<?> type) {
        constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
    }

    /** Copies a class of the lookup's package, or gives the class itself where its bytes cannot be read. */
    public static ClassCopy of(Lookup lookup, Class<?> pattern) {
        return withConstants(lookup, pattern, List.of()).orElseGet(() -> new ClassCopy(pattern));
    }

    static Optional<ClassCopy> withConstants(Lookup lookup, Class<?> pattern, List<?> constants) {
        try (InputStream in =
                pattern.getResourceAsStream("/" + pattern.getName().replace('.', '/') + ".class")) {
            if (in == null) {
                return Optional.empty();
            }
            return Optional.of(new ClassCopy(lookup.defineHiddenClassWithClassData(in.readAllBytes(), constants, true)
                    .lookupClass()));
        } catch (IOException | IllegalAccessException | UnsupportedOperationException e) {
            return Optional.empty();
        }
    }

    public Object newInstance(Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw CodecCompiler.unchecked(Objects.requireNonNullElse(e.getCause(), e));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot call " + constructor, e);
        }
    }
}
