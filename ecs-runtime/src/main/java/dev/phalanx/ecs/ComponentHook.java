package dev.phalanx.ecs;

/**
 * Runs when a component is added or removed, once the edit is whole. It may edit the world.
 *
 * @param <T> the component type
 */
@FunctionalInterface
public interface ComponentHook<T> {
    /** Takes the entity, which may be dead by now, and the component that came or went. */
    void accept(long entity, T value);
}
