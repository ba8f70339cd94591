package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.index.Ids;

/**
 * Helpers for entity ids. An entity is a {@code long} that holds a slot and a generation. A slot is reused after a
 * destroy, but an id never is, unless a restore or load goes back in time. So a kept id cannot reach another entity's
 * data.
 */
public final class Entity {
    /** The id of no entity. */
    public static final long NONE = 0;

    private Entity() {}

    /** The slot, which no two living entities share. Local entities have the highest ones. */
    public static int slot(long entity) {
        return Ids.slot(entity);
    }

    /** How many entities have had this slot, this one included. */
    public static int generation(long entity) {
        return Ids.generation(entity);
    }

    /** Whether the id came from {@link World#spawnLocal(Object...)}. */
    public static boolean isLocal(long entity) {
        return Ids.isLocal(entity);
    }

    /** The id as error messages spell it. */
    public static String toString(long entity) {
        return entity == NONE ? "Entity.NONE" : Ids.name(entity);
    }
}
