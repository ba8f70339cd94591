package dev.phalanx.ecs.internal.compiled;

/** Spawns for a compiled loop, which stores the fields itself. None of a game's code may run between the calls. */
public abstract class DirectSpawner {
    /** Makes the checks of a spawn of these components, and returns the row that is to hold their values. */
    public abstract int begin(Class<?>[] types, boolean local);

    /** The column that has that row, for one of the components and one of its fields. */
    public abstract Object column(int component, int leaf);

    /** Makes the row an entity, and tells whoever waits for that. */
    public abstract long end();
}
