package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.query.AspectFilter;
import dev.phalanx.ecs.internal.query.MovableRow;
import dev.phalanx.ecs.internal.query.RowPlan;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.type.LeafField;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What the compiler must know of the public classes, which are in the package above. As a function, it makes rows. */
public interface PublicTypes extends BiFunction<RowPlan, AspectFilter, MovableRow> {
    Class<?> rowType();

    /** A stand-in for a row, which reports each use. */
    Object reporting(MovableRow row, Runnable onUse);

    /** What a handle or mapper reaches; null for any other object. */
    @Nullable
    Target targetOf(@Nullable Object accessor);

    /** Whether a mapper or a world may add and remove components. */
    boolean editsStructure(Object accessor);

    /** The id of a row's table, or -1 unless it is the row of a loop that is running in this store. */
    int tableOf(@Nullable Object row, Store store);

    /** A row's index in its table, or 0 for null. */
    int indexOf(@Nullable Object row);

    DirectSpawner spawnerOf(Object world);

    /** The editor of a world, or of its entities as a system sees them; null for any other object. */
    @Nullable
    Editor editorOf(@Nullable Object entities);

    /** A component of one world and, unless it is a mapper that reaches it, one field. */
    record Target(
            Store store, Component component, @Nullable LeafField leaf, boolean writable) {
        /** What is the same in every world: the field, or else the component's layout. */
        public Object kind() {
            return leaf == null ? component.layout : leaf;
        }
    }
}
