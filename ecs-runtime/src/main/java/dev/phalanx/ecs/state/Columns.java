package dev.phalanx.ecs.state;

import dev.phalanx.ecs.internal.type.ArrayKind;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.IntFunction;

/**
 * One component type's values for the rows of a table.
 *
 * @param arrays one for each of {@link #describe}, of exactly that column's class
 */
public record Columns(Class<?> type, List<Object> arrays) {
    /** The columns that a component type has, in order. One that is held by reference has a single one. */
    public static List<Description> describe(Class<?> type) {
        return ComponentLayout.of(type).leaves().stream()
                .map(leaf -> new Description(leaf.path(), leaf.type(), leaf.declared(), leaf.link(), leaf.within()))
                .toList();
    }

    /** Whether a type is a record with no fields, which is a {@link Mark} and has no columns. */
    public static boolean isMarker(Class<?> type) {
        return ComponentLayout.of(type).isMarker();
    }

    /** The columns of so many values. */
    public static Columns of(Class<?> type, int rows, IntFunction<Object> values) {
        ComponentLayout layout = ComponentLayout.of(type);
        ColumnBlock block = new ColumnBlock(layout, rows);
        for (int row = 0; row < rows; row++) {
            layout.codec().write(block, row, values.apply(row));
        }
        return new Columns(type, block.columns());
    }

    /** Gives a row's value. A record's constructor runs each time. */
    public IntFunction<Object> values() {
        ComponentLayout layout = ComponentLayout.of(type);
        ColumnBlock block = ColumnBlock.over(layout, arrays, 0);
        return row -> layout.codec().read(block, row);
    }

    Columns select(int[] rows) {
        return new Columns(
                type, arrays.stream().map(array -> gather(array, rows)).toList());
    }

    static Object gather(Object array, int[] rows) {
        Class<?> element = array.getClass().getComponentType();
        Object gathered = Array.newInstance(element, rows.length);
        ArrayKind.of(element).gather(array, rows, 0, rows.length, gathered, 0);
        return gathered;
    }

    /**
     * One column.
     *
     * @param path the field's name, such as {@code size.x}; empty for a component that is held by reference
     * @param declared its type with any type arguments
     * @param isLink whether it is marked as an entity id
     * @param within the component, the nested records that the field is in, and its own class
     */
    public record Description(String path, Class<?> type, Type declared, boolean isLink, List<Class<?>> within) {}
}
