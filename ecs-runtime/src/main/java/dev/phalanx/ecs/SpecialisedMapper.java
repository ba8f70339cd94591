package dev.phalanx.ecs;

import dev.phalanx.ecs.internal.context.DeclaredAccess;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.edit.UninlinedEdits;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.AccessChecks;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EditFastPath;
import dev.phalanx.ecs.internal.store.EditFastPaths;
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

    private static final int SERIAL = ClassCopy.constant(MethodHandles.lookup(), 3, Integer.class, -1);

    private final Editor editor;
    private final Store store;
    private final Component component;
    private final DeclaredAccess access;
    private final int number;
    private final int world;

    /** No world's number, if this mapper may not write. */
    private final int worldToWrite;

    SpecialisedMapper(ComponentAccess owner, Class<T> type, DeclaredAccess access) {
        super(owner, type);
        this.access = access;
        editor = owner.editor;
        store = editor.store;
        component = owner.component;
        number = owner.mapperNumber;
        world = store.number;
        worldToWrite = owner.writable ? world : 0;
        reviewAccess();
    }

    @Override
    void reviewAccess() {
        editsStructure = owner.writable && access.hasWorld();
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
            return (T) codec(component).read(blocks[at], row.index);
        }
        return get(entityOf(row));
    }

    @Override
    public T get(long entity) {
        return (T) Objects.requireNonNull(read(editor, component, entity, true));
    }

    @Override
    public @Nullable T find(Row row) {
        return find(entityOf(row));
    }

    @Override
    public @Nullable T find(long entity) {
        return (T) read(editor, component, entity, false);
    }

    @Override
    public boolean has(Row row) {
        return has(entityOf(row));
    }

    @Override
    public boolean has(long entity) {
        return has(store, component, entity);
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
        codec(component).write(blocks[at], row.index, Objects.requireNonNull(value, ComponentLayout.NULL_COMPONENT));
        table.mark(component.markNumber(), row.index);
    }

    @Override
    public void set(long entity, T value) {
        Objects.requireNonNull(value, ComponentLayout.NULL_COMPONENT);
        if (!editsStructure) {
            owner.requireWritable();
            if (!has(entity)) {
                throw DeclaredAccess.refusal("adds a " + component + " to " + nameOfLiving(entity));
            }
        }
        write(editor, component, entity, type().cast(value));
    }

    @Override
    public boolean remove(Row row) {
        return remove(entityOf(row));
    }

    @Override
    public boolean remove(long entity) {
        if (!editsStructure) {
            owner.requireWritable();
            throw DeclaredAccess.refusal("removes the " + component + " of " + nameOfLiving(entity));
        }
        return remove(editor, component, entity);
    }

    // What a world does when it is given a class. CallsByClass finds these by name.

    static Object getByClass(Editor editor, long entity, Class<?> type) {
        Component component = findComponent(editor, type);
        if (component == null) {
            throw editor.store.describer.missing(entity, type.getSimpleName());
        }
        return Objects.requireNonNull(read(editor, component, entity, true));
    }

    static @Nullable Object findByClass(Editor editor, long entity, Class<?> type) {
        Component component = findComponent(editor, type);
        return component == null ? null : read(editor, component, entity, false);
    }

    static boolean hasByClass(Editor editor, long entity, Class<?> type) {
        Component component = findComponent(editor, type);
        return component != null && has(editor.store, component, entity);
    }

    static void setByClass(Editor editor, long entity, Class<?> type, Object value) {
        Component component = findComponent(editor, type);
        write(editor, component != null ? component : editor.store.components.of(type), entity, value);
    }

    static boolean removeByClass(Editor editor, long entity, Class<?> type) {
        Component component = findComponent(editor, type);
        return remove(editor, component != null ? component : editor.store.components.of(type), entity);
    }

    static Object readByClass(Component component, int row, ColumnBlock block) {
        countUse(component);
        return codec(component).read(block, row);
    }

    private static @Nullable Component findComponent(Editor editor, Class<?> type) {
        if (COPY) {
            return editor.store.components.findByLayout(SERIAL);
        }
        Component component = editor.store.components.find(type);
        if (component != null) {
            countUse(component);
        }
        return component;
    }

    private static void countUse(Component component) {
        if (!COPY && component.useByClass.countAndIsHot()) {
            CallsByClass.specialise(component.layout.type());
        }
    }

    /** The record is built in one place, whichever way it was found, or HotSpot could not drop its allocation. */
    private static @Nullable Object read(Editor editor, Component component, long entity, boolean required) {
        Store store = editor.store;
        if (store.isContested(component)) {
            editor.requireRead(entity, component, AccessChecks.ALL_LEAVES);
        }
        long place = placeInIndex(store, entity);
        long key = PackedPlaces.key(place, entity);
        ColumnBlock block = findBlock(component, key);
        if (block == null) {
            place = isAllThereIs(component, key) ? PackedPlaces.NOWHERE : store.findValue(entity, component);
            if (place == PackedPlaces.NOWHERE) {
                if (required) {
                    throw store.describer.missing(entity, component.name());
                }
                return null;
            }
            block = isMarker(component) ? component.staging.block : component.block(PackedPlaces.table(place));
        }
        return codec(component).read(block, PackedPlaces.row(place));
    }

    private static boolean has(Store store, Component component, long entity) {
        long key = PackedPlaces.key(placeInIndex(store, entity), entity);
        return isAllThereIs(component, key)
                ? component.findBlock((int) key) != null
                : store.findValue(entity, component) != PackedPlaces.NOWHERE;
    }

    /** The value goes to one call alone, which is inlined, so a record that was made for it is never allocated. */
    private static void write(Editor editor, Component component, long entity, Object value) {
        if (isMarker(component) || (!PLAIN && component.swapsAreHooked)) {
            writeMarkerOrHooked(editor, component, entity, value);
            return;
        }
        long place = placeInIndex(editor.store, entity);
        long key = PackedPlaces.key(place, entity);
        int row = PackedPlaces.row(place);
        ColumnBlock block = findBlock(component, key);
        EditFastPath adding = null;
        boolean needsEnd;
        if (block != null) {
            if (!editor.guard.letsWrite(component)) {
                UninlinedEdits.placeToWrite(editor, entity, component, AccessChecks.ALL_LEAVES);
            }
            needsEnd = component.markNumber() != 0;
        } else {
            EditFastPath fastPath = fastPathOf(editor.store, component, key);
            needsEnd = !fastPath.canAdd(row);
            if (needsEnd) {
                long target = UninlinedEdits.beginSet(editor, entity, component);
                block = component.block(PackedPlaces.table(target));
                row = PackedPlaces.row(target);
            } else {
                adding = fastPath;
                block = fastPath.stagingBlock();
                row = fastPath.stagedRow();
            }
        }
        codec(component).write(block, row, value);
        if (adding != null) {
            UninlinedEdits.add(adding, PackedPlaces.row(place), entity);
        } else if (needsEnd) {
            UninlinedEdits.endSet(editor, entity, component);
        }
    }

    private static void writeMarkerOrHooked(Editor editor, Component component, long entity, Object value) {
        long place = placeInIndex(editor.store, entity);
        EditFastPath fastPath = fastPathOf(editor.store, component, PackedPlaces.key(place, entity));
        if (!isMarker(component)) {
            editor.set(entity, component, value);
        } else if (fastPath.canRemove(PackedPlaces.row(place))) {
            mark(editor, fastPath, PackedPlaces.row(place), true);
        } else {
            editor.set(entity, component, component.markerValue());
        }
    }

    private static boolean remove(Editor editor, Component component, long entity) {
        long place = placeInIndex(editor.store, entity);
        int row = PackedPlaces.row(place);
        EditFastPath fastPath = fastPathOf(editor.store, component, PackedPlaces.key(place, entity));
        if (!fastPath.canRemove(row)) {
            return UninlinedEdits.remove(editor, entity, component);
        }
        if (isMarker(component)) {
            return mark(editor, fastPath, row, false);
        }
        fastPath.send(row, entity);
        return true;
    }

    private static long placeInIndex(Store store, long entity) {
        return store.ordinarySlots.word(Ids.slot(entity));
    }

    /** The main table comes first, because HotSpot can load its columns once, before a caller's loop. */
    private static @Nullable ColumnBlock findBlock(Component component, long key) {
        if (key == component.mainTable()) {
            return component.mainBlock();
        }
        @Nullable ColumnBlock[] blocks = component.blocks();
        return key < blocks.length ? blocks[(int) key] : null;
    }

    /** Whether the table that a {@link PackedPlaces#key} names tells if the entity has the component. */
    private static boolean isAllThereIs(Component component, long key) {
        return PackedPlaces.namesTable(key) && !isMarker(component);
    }

    /** Another thread gets a closed one, and so meets the editor's checks. */
    private static EditFastPath fastPathOf(Store store, Component component, long key) {
        EditFastPaths fastPaths = component.fastPaths;
        if (!store.openPaths.isOnOwnThread()) {
            return fastPaths.closed;
        }
        EditFastPath fastPath = fastPaths.recent;
        return fastPath.key == key ? fastPath : fastPaths.switchTo(key);
    }

    private static boolean mark(Editor editor, EditFastPath fastPath, int row, boolean present) {
        return editor.contexts.root.plans.depth() > 0 ? fastPath.markInLoop(row, present) : fastPath.mark(row, present);
    }

    private static RowCodec codec(Component component) {
        return COPY ? (RowCodec) CODEC : component.codec;
    }

    private static boolean isMarker(Component component) {
        return COPY ? MARKER : component.marker;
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
