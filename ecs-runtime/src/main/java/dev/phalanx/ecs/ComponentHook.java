package dev.phalanx.ecs;

/**
 * Runs when a component is added or removed, once the edit is complete. It may edit the world, and the hooks of those
 * edits run afterwards. If one edit causes more than a million calls, plus 16 for each entity of the world, further
 * edits by its hooks throw {@link IllegalStateException}.
 *
 * @param <T> the component type
 */
@FunctionalInterface
public interface ComponentHook<T> {
    /** Takes the entity, which may be dead by now, and the component that came or went. */
    void accept(long entity, T value);
}
