package dev.phalanx.bench.cliffs;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Loads a class once more. To the JIT the twin is other code, with its own profiles, as if it were written again. */
final class Twin extends ClassLoader {
    private Twin(ClassLoader parent) {
        super(parent);
    }

    /** An instance of a new twin of a public class that has no nested classes and uses only public ones. */
    static Object of(Class<?> type) {
        try (InputStream in = Objects.requireNonNull(type.getResourceAsStream(type.getSimpleName() + ".class"))) {
            byte[] code = in.readAllBytes();
            return new Twin(type.getClassLoader())
                    .defineClass(type.getName(), code, 0, code.length)
                    .getConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load " + type.getName() + " again", e);
        }
    }
}
