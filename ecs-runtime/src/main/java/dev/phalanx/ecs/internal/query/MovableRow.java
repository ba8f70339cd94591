package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Table;

/** The row that a loop's body is given, as its walk sees it. */
public interface MovableRow {
    void moveTo(Table table, int index);
}
