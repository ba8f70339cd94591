package dev.phalanx.ecs.internal.compiler;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body, or a field that is reached from it or from a static field, with the value that it has while compiling. */
final class Symbol {
    final @Nullable Symbol holder;

    /** Null for the body. */
    final @Nullable Field field;

    /** Only a hint. Nothing may rest on it that a guard does not check. */
    final @Nullable Object sample;

    /** Those that have been reached from it. The body's has the static fields too. All attempts share them. */
    final Map<Field, Symbol> fields = new HashMap<>();

    Symbol(@Nullable Symbol holder, @Nullable Field field, @Nullable Object sample) {
        this.holder = holder;
        this.field = field;
        this.sample = sample;
    }

    boolean isFinal() {
        return field == null || Modifier.isFinal(field.getModifiers());
    }

    /** Whether it cannot change during a pass, since every field on the way to it is final. */
    boolean isStable() {
        return isFinal() && (holder == null || holder.isStable());
    }
}
