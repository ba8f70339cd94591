package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.index.AttributeList;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.NameList;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.index.SlotInts;
import dev.phalanx.ecs.internal.schedule.ScheduledSystem;
import dev.phalanx.ecs.internal.store.EntityPartition;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.value.TypePolicy;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's simulation at some moment, in the world's own layout, so that taking it and putting it back are array
 * copies. It holds copies, or borrows the live arrays until the next edit; one image never does both.
 */
public final class WorldImage {
    public final Store store;
    public final TypePolicy rules;

    /** In visiting order, the tables that had rows. An imported one may list others too. */
    public final List<TableImage> tables = new ArrayList<>();

    public final NameList names = new NameList();
    public final AttributeList attributes = new AttributeList();
    public final List<Class<?>> resourceTypes = new ArrayList<>();
    public final List<Object> resources = new ArrayList<>();
    public final List<SystemImage> systems = new ArrayList<>();

    public TimelineTracker.Fork fork = new TimelineTracker.Fork();

    /**
     * Its first {@link #rankedCount} are all tables that had a rank, in that order. It may be the partition's own
     * array.
     */
    public Table[] order = {};

    public int rankedCount;
    public EntitySlots slots = new EntitySlots(0);

    /** A borrowed one has local children too. */
    public Hierarchy hierarchy = new Hierarchy();

    public SlotInts states = new SlotInts();
    /** Whether it was made from plain data, and not copied from the world. */
    public boolean imported;

    public long steps;
    public long randomState;

    /** The entities that later pins have brought in or uncovered, which are new to the systems' watches. */
    public LongSet arrivals = LongSets.EMPTY_SET;

    /** Also holds the images of tables that have left the list, for when they come back. */
    private @Nullable TableImage[] byTableId = new TableImage[0];

    private @Nullable Checksum checksum;

    public WorldImage(Store store) {
        this.store = store;
        rules = store.values.rules;
    }

    public long steps() {
        return steps;
    }

    public int size() {
        return slots.alive();
    }

    public synchronized long checksum() {
        if (checksum == null) {
            checksum = new Checksum(this);
        }
        return checksum.compute(null);
    }

    /** Lists a table as the next in order. */
    public TableImage add(Table table) {
        if (table.id >= byTableId.length) {
            byTableId = Arrays.copyOf(byTableId, 2 * table.id);
        }
        TableImage image = byTableId[table.id];
        if (image == null) {
            image = new TableImage(table);
            byTableId[table.id] = image;
        }
        tables.add(image);
        return image;
    }

    /** The table of a place from {@link #slots}. */
    public TableImage tableAt(long place) {
        return Objects.requireNonNull(byTableId[PackedPlaces.table(place)]);
    }

    /** Null, or an image with no rows, if the table had none. */
    public @Nullable TableImage find(Table table) {
        return table.id < byTableId.length ? byTableId[table.id] : null;
    }

    public long entityIn(int slot) {
        return slots.entityAt(slot);
    }

    /** Every table that had a rank, in that order. */
    public Stream<TableImage> rankedTables() {
        return Arrays.stream(order, 0, rankedCount)
                .map(table -> Objects.requireNonNullElseGet(find(table), () -> new TableImage(table)));
    }

    public void borrowEntities() {
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).forget();
        }
        listOccupiedTables();
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).borrow(store.bits);
        }
        slots = store.ordinary.slots;
        hierarchy = store.hierarchy;
        states = store.states;
        store.names.copyTo(names);
    }

    /** They are apart from the rest, since a checksum has no need of them. */
    public void borrowAttributes() {
        if (!store.attributes.isCopiedIn(attributes)) {
            store.attributes.copyTo(attributes);
        }
    }

    /** Copies the index and some tables alone. The others are listed with no rows. */
    void copyRows(SnapshotCopier copier, Predicate<Table> wanted) {
        for (int i = 0; i < tables.size(); i++) {
            if (tables.get(i).table.size == 0) {
                tables.get(i).release();
            }
        }
        listOccupiedTables();
        for (int i = 0; i < tables.size(); i++) {
            TableImage rows = tables.get(i);
            if (wanted.test(rows.table)) {
                rows.copy(store.bits, copier);
            } else {
                rows.release();
            }
        }
        slots.copyFrom(store.ordinary.slots);
    }

    public void copyEntities(SnapshotCopier copier) {
        copyRows(copier, table -> true);
        hierarchy.copyWithoutLocals(store.hierarchy);
        states.copyFrom(store.states, false);
        store.names.copyTo(names);
        if (store.attributes.isCopiedIn(attributes)) {
            return;
        }
        store.attributes.copyTo(attributes);
        // A list with copies, or one that a refusal has left unfinished, must be made anew each time.
        long version = attributes.version;
        attributes.version = AttributeList.UNKNOWN;
        for (int i = 0; i < attributes.size(); i++) {
            Object value = attributes.values.get(i);
            if (!store.values.isValue(value.getClass())) {
                version = AttributeList.UNKNOWN;
                attributes.values.set(i, copier.copyAttribute(attributes.keys.get(i), value));
            }
        }
        attributes.version = version;
    }

    public void takeResources(WorldSingletons world, long stepCount, SnapshotCopier copier) {
        steps = stepCount;
        randomState = world.randomState().getAsLong();
        resourceTypes.clear();
        resources.clear();
        world.resources().forEach((type, value) -> {
            if (isRewound(type, value)) {
                resources.add(copier.copyResource(value));
                resourceTypes.add(type);
            }
        });
    }

    public void takeSystems(List<ScheduledSystem> present, SnapshotCopier copier, boolean gated) {
        for (int i = 0; i < present.size(); i++) {
            if (i == systems.size() || systems.get(i).system != present.get(i)) {
                systems.subList(i, systems.size()).clear();
                systems.add(new SystemImage(present.get(i)));
            }
            systems.get(i).capture(copier, gated);
        }
        while (systems.size() > present.size()) {
            systems.remove(systems.size() - 1);
        }
    }

    /**
     * Whether a resource is part of the simulation. A transient one that is no record is a service, such as the clock.
     */
    public boolean isRewound(Class<?> type, Object resource) {
        return resource instanceof Record || !(rules.isTransient(type) || rules.isTransient(resource.getClass()));
    }

    private void listOccupiedTables() {
        EntityPartition partition = store.ordinary;
        order = partition.order();
        rankedCount = partition.rankedCount();
        tables.clear();
        for (int rank = partition.occupied.next(0); rank >= 0; rank = partition.occupied.next(rank + 1)) {
            add(partition.ranked(rank));
        }
    }
}
