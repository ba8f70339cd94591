package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Table;
import java.util.Objects;

/**
 * A loop's position: the fast way to reach an entity's fields. The loop moves one {@code Row} along, so keep
 * {@link #entity()} and not the row; a row used after its loop throws.
 *
 * <p>A row is valid until the body returns. If the body destroys the entity or removes a component, the row still reads
 * the values that were there.
 */
public abstract sealed class Row permits LoopRow, ReportingRow {
    static {
        // Loads both kinds now, for the reason that Field gives.
        Objects.requireNonNull(Row.class.getPermittedSubclasses());
    }

    final RowPlan plan;
    final int world;
    final AspectFilter filter;

    private final int epoch;
    Table table;
    int index;

    Row(RowPlan plan, AspectFilter filter, Table table, int world, int epoch) {
        this.plan = plan;
        this.filter = filter;
        this.table = table;
        this.world = world;
        this.epoch = epoch;
    }

    /** The entity's id. */
    public final long entity() {
        return liveTable().entities[index];
    }

    /** Whether the entity is alive and matches now. A loop skips those that do not, except within a {@link Chunk}. */
    public final boolean stillMatches() {
        Table live = liveTable();
        return !live.hasPendingEdits || filter.stillMatches(live, index);
    }

    Table liveTable() {
        if (!isLive()) {
            throw expired();
        }
        return table;
    }

    final boolean isLive() {
        return epoch == plan.epoch;
    }

    static IllegalStateException expired() {
        return new IllegalStateException("this row or chunk is used after its loop; keep the entity's id instead");
    }
}
