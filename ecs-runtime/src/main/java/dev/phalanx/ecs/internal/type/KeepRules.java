package dev.phalanx.ecs.internal.type;

import java.lang.reflect.RecordComponent;

/** Tells when a shrinker such as ProGuard has removed what reflection needs, and names the rules that keep it. */
public final class KeepRules {
    private KeepRules() {}

    /** Throws if a class was compiled as a record and has lost a part of what makes it one. */
    public static void requireIntact(Class<?> type) {
        if (type.getSuperclass() != Record.class) {
            return;
        }
        if (!type.isRecord()) {
            throw lacks(type, "its list of record components");
        }
        for (RecordComponent component : type.getRecordComponents()) {
            if (component.getAccessor() == null) {
                throw lacks(type, "the accessor of " + component.getName());
            }
        }
    }

    public static IllegalStateException lacks(Class<?> type, String what) {
        return new IllegalStateException("the class " + type.getName() + " has lost " + what
                + "; if ProGuard or R8 has processed the game, include the rules in META-INF/proguard of Phalanx's"
                + " jars, such as phalanx-ecs.pro");
    }
}
