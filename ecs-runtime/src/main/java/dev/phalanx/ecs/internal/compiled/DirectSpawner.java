package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.type.ColumnBlock;

/** Spawns for a compiled loop, which stores the fields itself. None of a game's code may run between the calls. */
public abstract class DirectSpawner {
    /** Makes the checks of a spawn of these components, and returns the row that is to hold their values. */
    public abstract int begin(Class<?>[] types, boolean local);

    /** The block that has that row, for the component at an index, which is no marker. */
    public abstract ColumnBlock block(int component);

    /** Makes the row an entity, and tells whoever waits for that. */
    public abstract long end();
}
