package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EntityDescriber;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/**
 * The entities of one set of components, as entire columns. The arrays are live, longer than {@link #size()}, and valid
 * until the world's next edit. Watches and hooks do not see writes to them.
 */
public final class TableView {
    private final Table table;

    TableView(Table table) {
        this.table = table;
    }

    /** The number of rows, those of detached entities included. */
    public int size() {
        return table.size;
    }

    /** Whether its entities are local. */
    public boolean isLocal() {
        return table.partition.local;
    }

    /** The components that have columns here, sorted by name. Markers are not among them. */
    public List<Class<?>> componentTypes() {
        return Arrays.stream(table.components)
                .<Class<?>>map(component -> component.layout.type())
                .sorted(EntityDescriber.BY_NAME)
                .toList();
    }

    /** The entities by row. It must not be written. */
    public long[] entities() {
        return table.entities;
    }

    /** The columns of one component, in the order of its fields. One that is held by reference has a single one. */
    public List<Column> columns(Class<?> type) {
        table.versions.lend();
        return liveColumns(type);
    }

    /**
     * One of those columns in a new array of {@link #size()} values. Unlike {@link #columns}, which could be used to
     * write, it leaves the table's {@link RowVersions} as they are.
     */
    public Object copyOfColumn(Class<?> type, String path) {
        Object values = liveColumns(type).stream()
                .filter(column -> column.path.equals(path))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(type.getSimpleName() + " has no field " + path))
                .values;
        Object copy = Array.newInstance(values.getClass().componentType(), table.size);
        System.arraycopy(values, 0, copy, 0, table.size);
        return copy;
    }

    private List<Column> liveColumns(Class<?> type) {
        for (Component component : table.components) {
            if (component.layout.type() == type) {
                ColumnBlock block = component.block(table.id);
                return component.layout.leaves().stream()
                        .map(leaf -> new Column(leaf.path(), leaf.link(), block.column(leaf.index())))
                        .toList();
            }
        }
        throw new IllegalArgumentException("this table has no columns of " + type.getSimpleName());
    }

    /**
     * One field of a component for all rows.
     *
     * @param path the field's name, such as {@code size.x}; empty for a component that is held by reference
     * @param isLink whether the field is marked {@link EntityId}
     * @param values an array of the field's type
     */
    public record Column(String path, boolean isLink, Object values) {}
}
