package dev.phalanx.ecs.internal.classes;

/**
 * Runs a class's static initialiser for compiled code that has replaced the instruction which would have. The JVM does
 * not tell whether one has run, so this also keeps what has been learnt.
 */
public final class ClassInitialiser {
    private static final ClassValue<ClassInitialiser> ALL = new ClassValue<>() {
        @Override
        protected ClassInitialiser computeValue(Class<?> type) {
            return new ClassInitialiser(type);
        }
    };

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
                        .anyMatch(level ->
                                !ClassFiles.isOfJdk(level) && !of(level).done && mayHaveInitialiser(level, files));
    }

    public void run() throws ClassNotFoundException {
        if (!done) {
            Class.forName(type.getName(), true, type.getClassLoader());
            noteDone();
        }
    }

    private static boolean mayHaveInitialiser(Class<?> type, ClassFiles files) {
        try {
            return files.of(type).methods.stream().anyMatch(method -> method.name.equals("<clinit>"));
        } catch (NotCompilable unreadable) {
            return true;
        }
    }
}
