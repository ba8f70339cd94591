package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;

/** A copy of what a system's watch has not yet shown it. As rows, it holds the last values of the removed. */
public final class UnreadSets implements PastRows {
    public final LongArrayList added = new LongArrayList();
    public final LongArrayList changed = new LongArrayList();
    public final LongArrayList removed = new LongArrayList();

    /** The slots that the watch's value test has accepted. */
    public final BitColumn tracked = new BitColumn();

    /** The components whose last values are kept. */
    public final List<Component> components;

    private final LastValues lastValues;

    public UnreadSets(WatchLog log) {
        this(log.filter.included());
    }

    private UnreadSets(List<Component> components) {
        this.components = components;
        lastValues = new LastValues(components);
    }

    /** A copy that shares the objects in its last values. */
    public UnreadSets copy() {
        UnreadSets copy = new UnreadSets(components);
        copy.added.addAll(added);
        copy.changed.addAll(changed);
        copy.tracked.copyFrom(tracked);
        for (int row = 0; row < removed.size(); row++) {
            copy.addRemoved(removed.getLong(row), this, row);
        }
        return copy;
    }

    public void addRemoved(long entity, PastRows source, int row) {
        lastValues.copyFrom(source, row, removed.size());
        removed.add(entity);
    }

    @Override
    public boolean has(Component component, int row) {
        return lastValues.has(component, row);
    }

    @Override
    public ColumnBlock block(Component component) {
        return lastValues.block(component);
    }

    void copy(ChangeSets sets) {
        lastValues.release(0, removed.size());
        removed.clear();
        for (int at = sets.next(ChangeSets.Part.REMOVED, 0); at >= 0; at = sets.next(ChangeSets.Part.REMOVED, at + 1)) {
            addRemoved(sets.entityAt(ChangeSets.Part.REMOVED, at), sets.lastValues, at);
        }
        list(sets, ChangeSets.Part.ADDED, added);
        list(sets, ChangeSets.Part.CHANGED, changed);
    }

    private static void list(ChangeSets sets, ChangeSets.Part part, LongArrayList out) {
        out.clear();
        for (int at = sets.next(part, 0); at >= 0; at = sets.next(part, at + 1)) {
            out.add(sets.entityAt(part, at));
        }
    }
}
