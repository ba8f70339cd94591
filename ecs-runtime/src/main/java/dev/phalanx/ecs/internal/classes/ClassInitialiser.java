package dev.phalanx.ecs.internal.classes;

import dev.phalanx.ecs.internal.type.ClassValues;

/**
 * Runs a class's static initialiser for compiled code that has replaced the instruction which would have. The JVM does
 * not tell whether one has run, so this also keeps what has been learnt.
 */
public final class ClassInitialiser {
    private static final ClassValue<ClassInitialiser> ALL = ClassValues.of(ClassInitialiser::new);

    private final Class<?> type;
    private volatile boolean done;

    private ClassInitialiser(Class<?> type) {
        this.type = type;
    }

    public static ClassInitialiser of(Class<?> type) {
        // A class of the JDK would keep the value, and with it this library, for good.
        return ClassFiles.isOfJdk(type) ? new ClassInitialiser(type) : ALL.get(type);
    }

    public boolean isDone() {
        return done;
    }

    /** Notes that the class has an instance, or that its code has run. */
    public void noteDone() {
        for (Class<?> level = type; level != null && !ClassFiles.isOfJdk(level); level = level.getSuperclass()) {
            of(level).done = true;
        }
    }

    /** Whether a first use of the class may still run any of a game's code. */
    public boolean isPending(ClassFiles files) {
        return !done
                && Members.withSupertypes(type)
                        .filter(level -> !ClassFiles.isOfJdk(level) && !of(level).done)
                        .anyMatch(level -> files.mayDeclare(level, "<clinit>"));
    }

    public void run() throws ClassNotFoundException {
        if (!done) {
            Class.forName(type.getName(), true, type.getClassLoader());
            noteDone();
        }
    }
}
