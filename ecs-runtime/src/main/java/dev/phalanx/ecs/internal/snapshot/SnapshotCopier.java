package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.change.UnreadSets;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.value.ValueCopier;
import dev.phalanx.ecs.internal.value.ValueTypes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies the mutable values that a snapshot must not share with its world. */
public final class SnapshotCopier {
    /** Shares everything. */
    public static final SnapshotCopier NONE = new SnapshotCopier(null);

    private final @Nullable ValueCopier copier;

    private SnapshotCopier(@Nullable ValueCopier copier) {
        this.copier = copier;
    }

    public static SnapshotCopier forTaking(ValueTypes types) {
        return new SnapshotCopier(
                new ValueCopier(types, ValueCopier.Uncopyable.KEPT_IF_TRANSIENT, "take a snapshot of"));
    }

    /** What it cannot copy belongs to an entity that was pinned after the snapshot, and is the world's own. */
    public static SnapshotCopier forRestoring(ValueTypes types) {
        return new SnapshotCopier(new ValueCopier(types, ValueCopier.Uncopyable.KEPT, "restore"));
    }

    /** Whether some column of a component may hold a mutable value. */
    public boolean concerns(Component component) {
        return copier != null && !copier.types.holdsOnlyValues(component.layout);
    }

    /** Replaces the values in some rows of a block with their copies. */
    void copyRows(Component component, ColumnBlock block, int from, int to) {
        if (copier != null && concerns(component)) {
            copier.copyRows(component.layout, component.swapsAreHooked, block, from, to);
        }
    }

    /** Whether {@link #copyLastValues} has anything to do. */
    boolean concerns(UnreadSets sets) {
        for (int i = 0; i < sets.components.size() && !sets.removed.isEmpty(); i++) {
            if (concerns(sets.components.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** An object that a hook has freed is not copied, as nothing would free the copy. */
    void copyLastValues(UnreadSets sets) {
        for (int i = 0; i < sets.components.size(); i++) {
            Component component = sets.components.get(i);
            for (int row = 0; row < sets.removed.size() && concerns(component) && !component.swapsAreHooked; row++) {
                if (sets.has(component, row)) {
                    copyRows(component, sets.block(component), row, row + 1);
                }
            }
        }
    }

    Object copyResource(Object resource) {
        return copy(resource, "the resource ");
    }

    Object copyAttribute(Object key, Object value) {
        boolean shared = copier == null || copier.types.isValue(value.getClass());
        return shared ? value : copy(value, "the attribute " + key + ", a ");
    }

    void copyEvents(List<Object> source, List<Object> target) {
        for (int i = 0; i < source.size(); i++) {
            target.add(copy(source.get(i), "the event "));
        }
    }

    /** Ends a snapshot or restore, within which two holders of one object get one copy. */
    public void forget() {
        if (copier != null) {
            copier.forget();
        }
    }

    private Object copy(Object value, String role) {
        return copier == null ? value : copier.copy(value, role);
    }
}
