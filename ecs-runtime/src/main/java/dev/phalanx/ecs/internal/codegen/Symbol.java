package dev.phalanx.ecs.internal.codegen;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body, or a field that is reached from it or from a static field, with the value that it has while compiling. */
public final class Symbol {
    public final @Nullable Symbol holder;

    /** Null for the body. */
    public final @Nullable Field field;

    /** Only a hint. Nothing may rest on it that a guard does not check. */
    public final @Nullable Object sample;

    /** Those that have been reached from it. The body's has the static fields too. All attempts share them. */
    public final Map<Field, Symbol> fields = new HashMap<>();

    public Symbol(@Nullable Symbol holder, @Nullable Field field, @Nullable Object sample) {
        this.holder = holder;
        this.field = field;
        this.sample = sample;
    }

    public boolean isFinal() {
        return field == null || Modifier.isFinal(field.getModifiers());
    }

    /** Whether it cannot change during a pass, since every field on the way to it is final. */
    public boolean isStable() {
        return isFinal() && (holder == null || holder.isStable());
    }
}
