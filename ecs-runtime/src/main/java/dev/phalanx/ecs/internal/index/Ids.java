package dev.phalanx.ecs.internal.index;

/** The layout of an entity id: the generation in the high half and the slot in the low half. */
public final class Ids {
    /** Slots from here up belong to local entities. */
    public static final int FIRST_LOCAL_SLOT = 1 << PackedPlaces.ROW_BITS;

    private Ids() {}

    public static long of(int generation, int slot) {
        return (long) generation << 32 | slot;
    }

    public static int slot(long entity) {
        return (int) entity;
    }

    public static int generation(long entity) {
        return (int) (entity >>> 32);
    }

    public static boolean isLocalSlot(int slot) {
        return slot >= FIRST_LOCAL_SLOT;
    }

    public static boolean isLocal(long entity) {
        return isLocalSlot(slot(entity));
    }

    public static String name(long entity) {
        return "entity " + entity + " (slot " + slot(entity) + ", generation " + generation(entity) + ")";
    }
}
