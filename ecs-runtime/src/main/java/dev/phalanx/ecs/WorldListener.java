package dev.phalanx.ecs;

/**
 * Is notified of a world's edits as they are made, before the hooks run. It may edit the world, and later listeners are
 * still notified of all edits in order. If it throws, the edit still finishes and the other listeners are notified. The
 * exception then reaches the caller of the outermost edit.
 */
public interface WorldListener {
    /** An entity has been made, with its components, tags, flags and state. */
    default void spawned(long entity) {}

    /**
     * An entity is about to be destroyed, which can no longer be cancelled. This is called for each entity of a
     * subtree, parents first, while all of them can still be read, and for any children that they gain meanwhile.
     */
    default void destroying(long entity) {}

    /** An entity's parent has changed. Either may be {@link Entity#NONE}. */
    default void parentChanged(long entity, long oldParent, long newParent) {}

    /** An entity has been detached. Its descendants are hidden with it, but get no call of their own. */
    default void detached(long entity) {}

    /** A detached entity has been attached. It is still hidden if an ancestor is detached. */
    default void attached(long entity) {}

    /** An entity has gained or lost a record with no fields. */
    default void markerChanged(long entity, Class<?> type, boolean present) {}

    /** An entity has gained or lost a tag. */
    default void tagChanged(long entity, String tag, boolean present) {}

    /** An entity has gained or lost a flag. */
    default void flagChanged(long entity, int flag, boolean present) {}

    /** An entity's state has changed. */
    default void stateChanged(long entity, int oldState, int newState) {}

    /** {@link World#clear()} is about to destroy the entities. */
    default void clearing() {}

    /** {@link World#clear()} has destroyed the entities. */
    default void cleared() {}

    /**
     * {@link World#restore} has replaced the ordinary entities, and its hooks have run. No other method is called
     * for the entities that came or went.
     */
    default void restored() {}

    /** Like {@link #restored}, for a load. A merge calls {@link #spawned} for each new entity instead. */
    default void loaded() {}
}
