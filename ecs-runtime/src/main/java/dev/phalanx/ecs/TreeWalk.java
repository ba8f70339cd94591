package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import java.util.Arrays;

/**
 * Finds one component of an entity and of its ancestors, without building any record. It is the counterpart of a {@link
 * TreePass} for one entity at a time, and serves one thread. What it has found is valid until the world's next edit.
 */
public final class TreeWalk {

    private final Editor editor;
    private final Store store;
    private final EntitySlots slots;
    private final Hierarchy hierarchy;
    private final Component component;

    /** Two for each that was found: the entity, and the place of its value. */
    private long[] path = new long[2 * 4];

    /**
     * A walk over the mapper's component.
     *
     * @throws IllegalArgumentException if the component has no field, or one that is not a float
     */
    public TreeWalk(Mapper<?> mapper) {
        editor = mapper.owner.editor;
        store = editor.store;
        slots = store.ordinary.slots;
        hierarchy = store.hierarchy;
        component = floatsOf(mapper);
    }

    /** Lists those that have the component, from a living entity up to its root, and returns how many they are. */
    public int climb(long entity) {
        store.place(entity);
        int count = 0;
        int slot = Ids.slot(entity);
        do {
            long place = slots.word(slot);
            long member = Ids.of(PackedPlaces.generation(place), slot);
            if ((place & PackedPlaces.UNSETTLED) != 0
                    || component.findBlock(PackedPlaces.table(place)) == null
                    || store.isContested(component)) {
                member = store.entityIn(slot);
                place = findChecked(member);
            }
            if (place != PackedPlaces.NOWHERE) {
                if (2 * count == path.length) {
                    path = Arrays.copyOf(path, 4 * count);
                }
                path[2 * count] = member;
                path[2 * count++ + 1] = place;
            }
            slot = hierarchy.parent(slot);
        } while (slot != Hierarchy.NONE);
        return count;
    }

    /** The entity at an index of that list. */
    public long entity(int index) {
        return path[2 * index];
    }

    /** The live columns that hold its component, in the order of the record's fields. They must not be written. */
    public float[][] columns(int index) {
        return component.block(PackedPlaces.table(path[2 * index + 1])).floatColumns();
    }

    /** Its row in those columns. */
    public int row(int index) {
        return PackedPlaces.row(path[2 * index + 1]);
    }

    static Component floatsOf(Mapper<?> mapper) {
        Component component = mapper.owner.component;
        if (component.marker || !component.layout.leaves().stream().allMatch(leaf -> leaf.type() == float.class)) {
            throw new IllegalArgumentException(component + " cannot be read along trees: its fields must be floats");
        }
        return component;
    }

    private long findChecked(long entity) {
        long place = store.findValue(entity, component);
        if (place != PackedPlaces.NOWHERE) {
            editor.requireRead(entity, component, AccessChecks.ALL_LEAVES);
        }
        return place;
    }
}
