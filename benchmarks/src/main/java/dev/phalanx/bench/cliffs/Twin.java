package dev.phalanx.bench.cliffs;

import java.net.URL;
import java.net.URLClassLoader;

/** Loads a class once more. To the JIT the twin is other code, with its own profiles, as if it were written again. */
final class Twin extends ClassLoader {
    private final String hidden;

    /** The parent of the twin's loader, which has all classes but that one. */
    private Twin(Class<?> type) {
        super(type.getClassLoader());
        hidden = type.getName();
    }

    /**
     * An instance of a new twin of a public class that has no nested classes and uses only public ones. Its loader is
     * one of the JDK's, as a game's is: the loops of a class from any other are not compiled.
     */
    static Object of(Class<?> type) {
        URL[] path = {type.getProtectionDomain().getCodeSource().getLocation()};
        try {
            return new URLClassLoader(path, new Twin(type))
                    .loadClass(type.getName())
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load " + type.getName() + " again", e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals(hidden)) {
            throw new ClassNotFoundException(name);
        }
        return super.loadClass(name, resolve);
    }
}
