package dev.phalanx.ecs.state;

import java.util.function.LongUnaryOperator;

/** The entities that a merge has added. */
public final class Merged {
    private final long[] entities;
    private final long[] roots;
    private final LongUnaryOperator mapping;

    /** {@code mapping} serves {@link #idOf}. */
    public Merged(long[] entities, long[] roots, LongUnaryOperator mapping) {
        this.entities = entities.clone();
        this.roots = roots.clone();
        this.mapping = mapping;
    }

    /** Their new ids, in the order that they were stored. */
    public long[] entities() {
        return entities.clone();
    }

    /** Those of them that had no parent among the others. */
    public long[] roots() {
        return roots.clone();
    }

    /** The new id of a stored entity, or {@code Entity.NONE} if it was not among them. */
    public long idOf(long storedId) {
        return mapping.applyAsLong(storedId);
    }
}
