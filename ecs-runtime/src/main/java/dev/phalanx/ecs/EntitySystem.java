package dev.phalanx.ecs;

/** Game logic that runs in a {@link Phase}. One that is {@link AutoCloseable} is closed when it is removed. */
@FunctionalInterface
public interface EntitySystem {
    /** Runs once; {@code delta} is the world time that this call covers, in seconds. */
    void update(float delta);
}
