package dev.phalanx.ecs;

/**
 * Hears of a world's edits as they are made, and before the hooks run. It may edit the world, and the listeners after
 * it still hear of all edits in order. If it throws, the edit is finished and the others hear of it; then the caller of
 * the outermost edit gets the exception.
 */
public interface WorldListener {
    /** An entity has been made, with its components, tags, flags and state. */
    default void spawned(long entity) {}

    /**
     * An entity is about to be destroyed, and nothing can stop that now. All of a subtree is announced, parents first,
     * while all of it can still be read.
     */
    default void destroying(long entity) {}

    /** An entity's parent has changed. Either may be {@link Entity#NONE}. */
    default void parentChanged(long entity, long oldParent, long newParent) {}

    /** An entity has been detached. Its descendants are hidden with it and not announced. */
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
     * {@link World#restore} has replaced the ordinary entities, and its hooks have run. No other call tells of them.
     */
    default void restored() {}

    /** The same for a load. A merge is told as spawns. */
    default void loaded() {}
}
