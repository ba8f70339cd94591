package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.DeclaredAccess;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.query.RowPlanStack;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EditFastPath;
import dev.phalanx.ecs.internal.store.EditFastPaths;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.PendingMoves;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ClassCopy;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.RowCodec;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The pattern of which each component type gets its own copy. The copy's codec is a constant and its branches have a
 * profile of their own, so the paths that this type never takes are not compiled. That is why the short paths are
 * spelt out here, and not shared with the editor.
 */
@SuppressWarnings("unchecked") // the codec is that of T
final class SpecialisedMapper<T> extends Mapper<T> {
    /** No codec in the original, which serves where classes cannot be copied. */
    private static final Object CODEC = ClassCopy.constant(MethodHandles.lookup(), 0, Object.class, "");

    private static final boolean COPY = CODEC instanceof RowCodec;
    private static final boolean MARKER = ClassCopy.constant(MethodHandles.lookup(), 1, Boolean.class, false);

    /** Whether it is a record that cannot hold an object for a hook to free. */
    private static final boolean PLAIN = ClassCopy.constant(MethodHandles.lookup(), 2, Boolean.class, false);

    private final Editor editor;
    private final Store store;
    private final EntitySlots slots;
    private final OpenFastPaths openPaths;
    private final RowPlanStack loops;
    private final Component component;
    private final DeclaredAccess access;
    private final int number;
    private final int world;

    /** No world's number, if this mapper may not write. */
    private final int worldToWrite;

    /** None is ever open, unless this mapper may add and remove. */
    private EditFastPaths fastPaths;

    SpecialisedMapper(ComponentAccess owner, Class<T> type, DeclaredAccess access) {
        super(owner, type);
        this.access = access;
        editor = owner.editor;
        store = editor.store;
        slots = store.ordinary.slots;
        openPaths = store.openPaths;
        loops = editor.contexts.root.plans;
        component = owner.component;
        fastPaths = new EditFastPaths(component);
        number = owner.mapperNumber;
        world = store.number;
        worldToWrite = owner.writable ? world : 0;
        reviewAccess();
    }

    @Override
    void reviewAccess() {
        if (owner.writable && access.hasWorld()) {
            fastPaths = component.fastPaths;
        }
    }

    @Override
    public T get(Row row) {
        ColumnBlock[] blocks = row.liveTable().mapped;
        int at = number | -(row.world ^ world);
        if (at >= 0 && at < blocks.length && blocks[at] != null) {
            if (store.isContested(component)) {
                row.plan.checks.checkRead(
                        row.plan, row.table, row.index, row.index + 1, component, AccessChecks.ALL_LEAVES);
            }
            return (T) codec().read(blocks[at], row.index);
        }
        return get(entityOf(row));
    }

    @Override
    public T get(long entity) {
        requireRead(entity);
        return read(store.value(entity, component));
    }

    @Override
    public @Nullable T find(Row row) {
        return find(entityOf(row));
    }

    @Override
    public @Nullable T find(long entity) {
        requireRead(entity);
        long place = store.findValue(entity, component);
        return place == PackedPlaces.NOWHERE ? null : read(place);
    }

    @Override
    public boolean has(Row row) {
        return has(entityOf(row));
    }

    @Override
    public boolean has(long entity) {
        long place = slots.settledPlace(entity);
        if (place != PackedPlaces.NOWHERE && !isMarker()) {
            return component.findBlock(PackedPlaces.table(place)) != null;
        }
        return store.findValue(entity, component) != PackedPlaces.NOWHERE;
    }

    @Override
    public void set(Row row, T value) {
        Table table = row.liveTable();
        ColumnBlock[] blocks = table.mapped;
        int at = number | -(row.world ^ world);
        if (at < 0
                || at >= blocks.length
                || blocks[at] == null
                || row.plan.worldToWrite != worldToWrite
                || (!PLAIN && component.swapsAreHooked)
                || (table.hasPendingEdits && wasRemoved(table, row.index))) {
            if (row.plan.worldToWrite != worldToWrite) {
                throw owner.refusalToWrite(row.plan.store);
            }
            set(table.entities[row.index], value);
            return;
        }
        if (editor.guard.isRaised()) {
            row.plan.checks.checkWrite(table, row.index, component, AccessChecks.ALL_LEAVES);
        }
        codec().write(blocks[at], row.index, Objects.requireNonNull(value, ComponentLayout.NULL_COMPONENT));
        table.mark(component.markNumber(), row.index);
    }

    @Override
    public void set(long entity, T value) {
        Objects.requireNonNull(value, ComponentLayout.NULL_COMPONENT);
        long[] places = slots.places();
        int slot = Ids.slot(entity);
        long place = slot >= 0 && slot < places.length ? places[slot] : PackedPlaces.NOWHERE;
        int row = PackedPlaces.row(place);
        EditFastPath fastPath = fastPathOf(entity, place);
        if (isMarker() && fastPath.canRemove(row)) {
            mark(fastPath, row, true);
        } else if (isMarker() || (!PLAIN && component.swapsAreHooked)) {
            requireMaySet(entity);
            editor.set(entity, component, type().cast(value));
        } else {
            // The value goes to one call alone, which is inlined, so a record that was made for it is never allocated.
            boolean direct = fastPath.canAdd(row);
            ColumnBlock block;
            int index;
            if (direct) {
                block = fastPath.stagingBlock;
                index = fastPath.stagedRow();
            } else {
                long target = beginSet(entity);
                block = component.block(PackedPlaces.table(target));
                index = PackedPlaces.row(target);
            }
            codec().write(block, index, value);
            if (direct) {
                fastPath.add(row);
                places[slot] = place | PackedPlaces.UNSETTLED;
            } else {
                editor.endSet(entity, component);
            }
        }
    }

    @Override
    public boolean remove(Row row) {
        return remove(entityOf(row));
    }

    @Override
    public boolean remove(long entity) {
        long[] places = slots.places();
        int slot = Ids.slot(entity);
        long place = slot >= 0 && slot < places.length ? places[slot] : PackedPlaces.NOWHERE;
        int row = PackedPlaces.row(place);
        EditFastPath fastPath = fastPathOf(entity, place);
        if (!fastPath.canRemove(row)) {
            return removeInGeneral(entity);
        }
        if (isMarker()) {
            return mark(fastPath, row, false);
        }
        fastPath.send(row);
        places[slot] = place | PackedPlaces.UNSETTLED;
        return true;
    }

    private RowCodec codec() {
        return COPY ? (RowCodec) CODEC : component.codec;
    }

    private boolean isMarker() {
        return COPY ? MARKER : component.marker;
    }

    private void requireRead(long entity) {
        if (store.isContested(component)) {
            editor.requireRead(entity, component, AccessChecks.ALL_LEAVES);
        }
    }

    /** Another thread gets a closed one, and so meets the editor's checks. */
    private EditFastPath fastPathOf(long entity, long place) {
        if (!openPaths.isOnOwnThread()) {
            return fastPaths.closed;
        }
        EditFastPath fastPath = fastPaths.recent;
        long key = PackedPlaces.key(place, entity);
        return fastPath.key == key ? fastPath : fastPaths.switchTo(key);
    }

    private boolean mark(EditFastPath fastPath, int row, boolean present) {
        boolean changed = fastPath.mark(row, present);
        if (loops.depth() > 0 && changed) {
            store.noteBitEdit(store.tables.get((int) fastPath.key), row);
        }
        return changed;
    }

    private long beginSet(long entity) {
        requireMaySet(entity);
        return editor.beginSet(entity, component);
    }

    private void requireMaySet(long entity) {
        owner.requireWritable();
        if (!access.hasWorld() && !has(entity)) {
            throw DeclaredAccess.refusal("adds a " + component + " to " + nameOfLiving(entity));
        }
    }

    private boolean removeInGeneral(long entity) {
        owner.requireWritable();
        if (!access.hasWorld()) {
            throw DeclaredAccess.refusal("removes the " + component + " of " + nameOfLiving(entity));
        }
        return editor.remove(entity, component);
    }

    private T read(long place) {
        return (T)
                (isMarker()
                        ? component.markerValue()
                        : codec().read(component.block(PackedPlaces.table(place)), PackedPlaces.row(place)));
    }

    private long entityOf(Row row) {
        if (row.world != world) {
            throw owner.refusal(row.plan.store);
        }
        return row.entity();
    }

    private boolean wasRemoved(Table table, int row) {
        return table.pending.destination(row) != PendingMoves.STAYS
                && !table.pending.gone.get(row)
                && !store.logicalTable(table, row).has(component);
    }

    private String nameOfLiving(long entity) {
        store.place(entity);
        return Ids.name(entity);
    }
}
