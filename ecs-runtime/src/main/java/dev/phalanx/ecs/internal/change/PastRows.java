package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ColumnBlock;

/** Rows that are no longer in the world. */
public interface PastRows {
    boolean has(Component component, int row);

    /** The columns of a component with fields that the rows have. */
    ColumnBlock block(Component component);
}
