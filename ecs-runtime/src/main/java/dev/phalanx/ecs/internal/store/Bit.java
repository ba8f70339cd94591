package dev.phalanx.ecs.internal.store;

import org.jspecify.annotations.Nullable;

/** Something that an entity has or lacks without moving: a marker, a label, or one of the store's own facts. */
public final class Bit {
    public final @Nullable BitLabel label;
    public final @Nullable Class<?> marker;

    /** Which of a table's bit columns this is. A label that no entity has may be {@link Bits#NEVER}. */
    public int number;

    public Bit(@Nullable BitLabel label, @Nullable Class<?> marker, int number) {
        this.label = label;
        this.marker = marker;
        this.number = number;
    }
}
