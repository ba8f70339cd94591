package dev.phalanx.internal;

/** How messages spell a class. */
public final class ClassNames {
    private ClassNames() {}

    /** The simple name, or the full one of an anonymous class. */
    public static String of(Class<?> type) {
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }
}
