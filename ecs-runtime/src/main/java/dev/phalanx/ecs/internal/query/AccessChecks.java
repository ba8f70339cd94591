package dev.phalanx.ecs.internal.query;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Table;

/**
 * What the execution context that runs a loop may do with components. A leaf is a column's index, or {@link
 * #ALL_LEAVES}.
 */
public interface AccessChecks {
    int ALL_LEAVES = -1;

    /** Whether the context is a slice of a parallel loop. */
    boolean isSlice();

    /** Whether a read would pass, unless it is one that {@link #noteRead} refuses. */
    boolean mayRead(Component component);

    /** Whether writes to all rows of a plan would pass, unless they are those that {@link #noteWrite} refuses. */
    boolean mayWrite(Component component, RowPlan plan);

    /** Notes that a compiled loop is about to write a component with no further check. */
    void noteUncheckedWrites(Component component);

    /** Whether its reads from other entities than the row's own must be noted. */
    boolean notesReads(Component component);

    /** In a slice, refuses to read from another entity of the loop a field that the loop has written. */
    void noteRead(long entity, Component component, int leaf);

    /** In a slice, refuses to write a field that the loop has read from another of its entities. */
    void noteWrite(Component component, int leaf);

    /** Makes all checks for reading some rows of one of the context's plans. */
    void checkRead(RowPlan plan, Table table, int from, int to, Component component, int leaf);

    /** Makes all checks for writing a row of one of the context's plans. */
    void checkWrite(Table table, int row, Component component, int leaf);
}
