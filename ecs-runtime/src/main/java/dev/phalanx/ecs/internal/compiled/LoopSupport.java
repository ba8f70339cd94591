package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.compiled.PublicTypes.Target;
import dev.phalanx.ecs.internal.edit.Editor;
import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EditFastPath;
import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What generated code calls, by name. Each method is short enough for HotSpot to inline wherever it runs. */
public final class LoopSupport {
    private static final long[] NO_WORDS = {};

    private LoopSupport() {}

    // Guards

    public static @Nullable Class<?> classOf(@Nullable Object value) {
        return value == null ? null : value.getClass();
    }

    public static @Nullable Object kindOf(PublicTypes api, @Nullable Object accessor, RowWalk walk) {
        Target target = api.targetOf(accessor);
        return target == null || target.store() != walk.plan.store ? null : target.kind();
    }

    public static boolean mayWrite(PublicTypes api, Object accessor, RowWalk walk) {
        Target target = Objects.requireNonNull(api.targetOf(accessor));
        return target.writable() && mayWriteRows(walk, target.component());
    }

    /** A compiled loop asks this before it writes, so this is where its writes are announced. */
    public static boolean mayWriteRows(RowWalk walk, Component component) {
        walk.plan.checks.noteUncheckedWrites(component);
        return walk.plan.isWritable() && walk.plan.checks.mayWrite(component, walk.plan);
    }

    public static boolean mayRead(RowWalk walk, Component component) {
        return !walk.plan.store.isContested(component) || walk.plan.checks.mayRead(component);
    }

    public static boolean notesReads(RowWalk walk, Component component) {
        return walk.plan.checks.notesReads(component);
    }

    public static boolean isInSlice(RowWalk walk) {
        return walk.plan.checks.isSlice();
    }

    public static boolean isInOwnRows(RowWalk walk) {
        return walk.plan.isWritable();
    }

    public static boolean isThisWorld(PublicTypes api, @Nullable Object entities, RowWalk walk) {
        Editor editor = api.editorOf(entities);
        return editor != null && editor.store == walk.plan.store;
    }

    public static boolean knowsType(RowWalk walk, Class<?> type) {
        return walk.plan.store.components.find(type) != null;
    }

    /** Whether an index is in an array that is too short to be a column. */
    public static boolean isInSmallArray(@Nullable Object array, int index) {
        return array != null && index >= 0 && index < Array.getLength(array) && Array.getLength(array) < Capacity.LEAST;
    }

    public static boolean isInAllTables(RowWalk walk, Component component) {
        return walk.allHave(component);
    }

    public static boolean isKnown(RowWalk walk, @Nullable Component component) {
        return component != null;
    }

    public static boolean isWatched(RowWalk walk, Component component) {
        return component.markNumber() != 0;
    }

    public static boolean swapsAreHooked(RowWalk walk, Component component) {
        return component.swapsAreHooked;
    }

    // Before the rows

    public static Component component(RowWalk walk, int serial) {
        return walk.plan.store.components.ofLayout(serial);
    }

    public static long[] entityIndex(RowWalk walk) {
        return walk.plan.store.ordinary.slots.places();
    }

    public static long[] entities(RowWalk walk) {
        return walk.table().entities;
    }

    public static boolean isInTable(RowWalk walk, Component component) {
        return walk.table().has(component);
    }

    /** The fast path of the run's table, or a closed one if this mapper or world may not add and remove. */
    public static EditFastPath editPath(RowWalk walk, Component component, PublicTypes api, Object accessor) {
        return api.editsStructure(accessor) ? component.fastPaths.find(walk.tableId()) : component.fastPaths.closed;
    }

    /** The table of an outer loop's row, or -1 if a read of this component through that row needs its checks. */
    public static int outerTable(RowWalk walk, Component component, PublicTypes api, @Nullable Object row) {
        return walk.plan.store.isContested(component) ? -1 : api.tableOf(row, walk.plan.store);
    }

    public static int outerIndex(PublicTypes api, @Nullable Object row) {
        return api.indexOf(row);
    }

    public static @Nullable Object column(Object[] byTable, int table) {
        return table >= 0 && table < byTable.length ? byTable[table] : null;
    }

    /** The {@link PackedPlaces#key} that the loop's reads by id are likely to meet, or -1. */
    public static long likelyTable(CompiledLoop loop, Object[] byTable) {
        int table = loop.profile.likelyTable();
        return column(byTable, table) == null ? -1 : table;
    }

    /** The array may be replaced during the run, but the bits of untouched rows stay as they are in it. */
    public static long[] markerWords(RowWalk walk, Component marker) {
        BitColumn bits = walk.table().bits.find(marker.bit);
        return bits == null ? NO_WORDS : bits.words();
    }

    /** It raises the table's flag beforehand, which at worst costs a scan that finds no mark. */
    public static byte @Nullable [] marksToWrite(RowWalk walk, Component component) {
        walk.table().written = true;
        return walk.table().marks(component.markNumber());
    }

    // For a row

    public static DirectSpawner spawnerOf(PublicTypes api, Object world) {
        return api.spawnerOf(world);
    }

    public static boolean hasBit(long[] words, int row) {
        return row >>> 6 < words.length && (words[row >>> 6] >>> row & 1) != 0;
    }

    public static boolean isWrittenInPlace(RowWalk walk, int row, boolean inTable, Component component) {
        return inTable && !walk.isTouched(row) && !component.swapsAreHooked;
    }

    public static void noteRead(RowWalk walk, Component component, int leaf, long entity) {
        walk.plan.checks.noteRead(entity, component, leaf);
    }

    public static void noteWrite(RowWalk walk, Component component, int leaf) {
        walk.plan.checks.noteWrite(component, leaf);
    }

    public static void mark(RowWalk walk, Component component, int row) {
        walk.table().mark(component.markNumber(), row);
    }

    public static long indexWord(long[] index, long entity) {
        return PackedPlaces.wordAt(index, Ids.slot(entity));
    }

    public static boolean hasColumn(Object[] byTable, long key) {
        return key < byTable.length && byTable[(int) key] != null;
    }

    /** Whether its word of the ordinary index is not the whole truth about an entity. */
    public static boolean needsSearch(long word, long entity) {
        return Ids.isLocal(entity) || (PackedPlaces.isOf(word, entity) && !PackedPlaces.isSettled(word, entity));
    }

    public static boolean isAlive(RowWalk walk, long entity) {
        return walk.plan.store.isAlive(entity);
    }

    public static long findValue(RowWalk walk, Component component, long entity) {
        return walk.plan.store.findValue(entity, component);
    }

    public static RuntimeException missing(RowWalk walk, Component component, long entity) {
        return walk.plan.store.describer.missing(entity, component.name());
    }

    public static void checkNotNull(@Nullable Object value, String message) {
        if (value == null) {
            throw new NullPointerException(message);
        }
    }

    public static void checkPresent(int presence, String message) {
        if (presence == 0) {
            throw new NullPointerException(message);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    public static boolean isSame(@Nullable Object a, @Nullable Object b) {
        return a == b;
    }

    public static boolean isSameInt(int a, int b) {
        return a == b;
    }

    public static boolean isSameLong(long a, long b) {
        return a == b;
    }

    public static boolean isSameFloat(float a, float b) {
        return Float.floatToIntBits(a) == Float.floatToIntBits(b);
    }

    public static boolean isSameDouble(double a, double b) {
        return Double.doubleToLongBits(a) == Double.doubleToLongBits(b);
    }

    public static int loadByte(Object array, int index) {
        return array instanceof boolean[] flags ? (flags[index] ? 1 : 0) : ((byte[]) array)[index];
    }

    public static void storeByte(Object array, int index, int value) {
        if (array instanceof boolean[] flags) {
            flags[index] = value != 0;
        } else {
            ((byte[]) array)[index] = (byte) value;
        }
    }
}
