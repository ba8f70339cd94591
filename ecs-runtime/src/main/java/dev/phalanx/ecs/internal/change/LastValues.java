package dev.phalanx.ecs.internal.change;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.util.List;

/** The components that removed entities had, kept in columns so that a removal allocates nothing. */
final class LastValues implements PastRows {
    private final List<Component> components;
    private final ColumnBlock[] blocks;
    private final BitColumn[] present;
    private int capacity;

    LastValues(List<Component> components) {
        this.components = components;
        blocks = new ColumnBlock[components.size()];
        present = new BitColumn[components.size()];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = new ColumnBlock(components.get(i).layout, 0);
            present[i] = new BitColumn();
        }
    }

    /** Copies what a living entity has now. */
    void capture(Store store, long entity, int position) {
        reserve(position);
        for (int i = 0; i < blocks.length; i++) {
            Component component = components.get(i);
            long place = store.findValue(entity, component);
            present[i].set(position, place != PackedPlaces.NOWHERE);
            if (place != PackedPlaces.NOWHERE && !component.marker) {
                component.block(PackedPlaces.table(place)).copyTo(PackedPlaces.row(place), blocks[i], position, 1);
            }
        }
    }

    void copyTo(int position, LastValues target, int targetPosition) {
        target.reserve(targetPosition);
        for (int i = 0; i < blocks.length; i++) {
            target.present[i].set(targetPosition, present[i].get(position));
            blocks[i].copyTo(position, target.blocks[i], targetPosition, 1);
        }
    }

    void copyFrom(PastRows source, int row, int position) {
        reserve(position);
        for (int i = 0; i < blocks.length; i++) {
            Component component = components.get(i);
            present[i].set(position, source.has(component, row));
            if (present[i].get(position) && !component.marker) {
                source.block(component).copyTo(row, blocks[i], position, 1);
            }
        }
    }

    @Override
    public boolean has(Component component, int position) {
        return present[components.indexOf(component)].get(position);
    }

    @Override
    public ColumnBlock block(Component component) {
        return blocks[components.indexOf(component)];
    }

    /** The index of a component, or -1 unless it is one of those that are kept and this position had it. */
    int findIndex(Component component, int position) {
        int index = components.indexOf(component);
        return index >= 0 && present[index].get(position) ? index : -1;
    }

    Component componentAt(int index) {
        return components.get(index);
    }

    ColumnBlock blockAt(int index) {
        return blocks[index];
    }

    void release(int from, int to) {
        for (ColumnBlock block : blocks) {
            block.release(from, to);
        }
    }

    void resize(int rows) {
        capacity = Math.min(capacity, rows);
        for (ColumnBlock block : blocks) {
            block.resize(rows);
        }
        capacity = rows;
    }

    private void reserve(int position) {
        if (position >= capacity) {
            resize(Capacity.atLeast(position + 1));
        }
    }
}
