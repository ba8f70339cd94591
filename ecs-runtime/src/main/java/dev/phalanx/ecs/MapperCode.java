package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.edit.Access;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.Block;
import dev.phalanx.ecs.internal.type.RowCodec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pattern of which each component type gets its own copy, so that its codec is the only one that it calls. */
@SuppressWarnings("unchecked") // the codec is that of T
final class MapperCode<T> extends Mapper<T> {
    private final Editor editor;
    private final Store store;
    private final Component component;
    private final RowCodec codec;
    private final Access access;

    private final @Nullable Store writableStore;

    MapperCode(FieldOwner owner, Class<T> type, Access access) {
        super(owner, type);
        this.access = access;
        editor = owner.editor;
        store = editor.store;
        component = owner.component;
        codec = component.codec;
        writableStore = owner.writableStore();
    }

    @Override
    public T get(Row row) {
        Table table = row.tableFor(store, owner);
        Block block = component.findBlock(table.id);
        return block == null ? get(table.entities[row.index]) : (T) codec.read(block, row.index);
    }

    @Override
    public T get(long entity) {
        return read(store.value(entity, component));
    }

    @Override
    public @Nullable T find(long entity) {
        long place = store.findValue(entity, component);
        return place == Places.NOWHERE ? null : read(place);
    }

    @Override
    public boolean has(long entity) {
        return store.findValue(entity, component) != Places.NOWHERE;
    }

    @Override
    public void set(Row row, T value) {
        Table table = row.tableToWrite(writableStore, owner);
        Block block = component.findBlock(table.id);
        if (block == null
                || component.swapsAreHooked
                || (component.inTransit && wasRemoved(table.entities[row.index]))) {
            set(table.entities[row.index], value);
            return;
        }
        codec.write(block, row.index, Objects.requireNonNull(value, NULL_COMPONENT));
        table.mark(component.markNumber(), row.index);
    }

    @Override
    public void set(long entity, T value) {
        owner.requireWritable();

        if (!access.wholeWorld && !has(entity)) {
            throw Access.refusal("adds a " + component + " to " + nameOfLiving(entity));
        }
        editor.set(entity, component, type().cast(Objects.requireNonNull(value, NULL_COMPONENT)));
    }

    @Override
    public boolean remove(long entity) {
        owner.requireWritable();

        if (!access.wholeWorld) {
            throw Access.refusal("removes the " + component + " of " + nameOfLiving(entity));
        }
        return editor.remove(entity, component);
    }

    private T read(long place) {
        return (T)
                (component.marker
                        ? component.markerValue()
                        : codec.read(component.block(Places.table(place)), Places.row(place)));
    }

    private boolean wasRemoved(long entity) {
        return store.findPlace(entity) != Places.NOWHERE && !has(entity);
    }

    private String nameOfLiving(long entity) {
        store.place(entity);
        return Ids.name(entity);
    }
}
