package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.store.AttributeList;
import dev.phalanx.ecs.internal.store.Hierarchy;
import dev.phalanx.ecs.internal.store.NameList;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.store.Realm;
import dev.phalanx.ecs.internal.store.SlotInts;
import dev.phalanx.ecs.internal.store.Slots;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.value.Rules;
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
public final class Image {
    final Store store;
    final Rules rules;

    /** In visiting order, the tables that had rows. An imported one may list others too. */
    final List<TableImage> tables = new ArrayList<>();

    final NameList names = new NameList();
    final AttributeList attributes = new AttributeList();
    final List<Class<?>> resourceTypes = new ArrayList<>();
    final List<Object> resources = new ArrayList<>();
    final List<SystemImage> systems = new ArrayList<>();

    Ancestry.Fork fork = new Ancestry.Fork();

    /**
     * Its first {@link #rankedCount} are all tables that had a rank, in that order. It may be the realm's own array.
     */
    Table[] order = {};

    int rankedCount;
    Slots slots = new Slots(0);

    /** A borrowed one has local children too. */
    Hierarchy hierarchy = new Hierarchy();

    SlotInts states = new SlotInts();
    long steps;
    long randomState;

    /** The entities that later pins have brought in or uncovered, which are news to the systems' watches. */
    LongSet arrivals = LongSets.EMPTY_SET;

    /** Also holds the images of tables that have left the list, for when they come back. */
    private @Nullable TableImage[] byTableId = new TableImage[0];

    private @Nullable Checksum checksum;

    Image(Store store, Rules rules) {
        this.store = store;
        this.rules = rules;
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
    TableImage add(Table table) {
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
    TableImage tableAt(long place) {
        return Objects.requireNonNull(byTableId[Places.table(place)]);
    }

    /** Null, or an image with no rows, if the table had none. */
    @Nullable
    TableImage find(Table table) {
        return table.id < byTableId.length ? byTableId[table.id] : null;
    }

    long entityIn(int slot) {
        return slots.entityAt(slot);
    }

    /** Every table that had a rank, in that order. */
    Stream<TableImage> rankedTables() {
        return Arrays.stream(order, 0, rankedCount)
                .map(table -> Objects.requireNonNullElseGet(find(table), () -> new TableImage(table)));
    }

    void borrowEntities() {
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).forget();
        }
        listOccupiedTables();
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).borrow(store.bits);
        }
        store.attributes.copyTo(attributes);
        slots = store.ordinary.slots;
        hierarchy = store.hierarchy;
        states = store.states;
        store.names.copyTo(names);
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

    void copyEntities(SnapshotCopier copier) {
        copyRows(copier, table -> true);
        hierarchy.copyWithoutGuests(store.hierarchy);
        states.copyFrom(store.states, false);
        store.names.copyTo(names);
        store.attributes.copyTo(attributes);
        for (int i = 0; i < attributes.size(); i++) {
            attributes.values.set(i, copier.copyAttribute(attributes.keys.get(i), attributes.values.get(i)));
        }
    }

    void takeResources(Surroundings world, long stepCount, SnapshotCopier copier) {
        steps = stepCount;
        randomState = world.randomState();
        resourceTypes.clear();
        resources.clear();
        world.resources().forEach((type, value) -> {
            if (isRewound(type, value)) {
                resources.add(copier.copyResource(value));
                resourceTypes.add(type);
            }
        });
    }

    void takeSystems(List<SystemParts> present, SnapshotCopier copier, boolean gated) {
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
    boolean isRewound(Class<?> type, Object resource) {
        return resource instanceof Record || !(rules.isTransient(type) || rules.isTransient(resource.getClass()));
    }

    private void listOccupiedTables() {
        Realm realm = store.ordinary;
        order = realm.order();
        rankedCount = realm.rankedCount();
        tables.clear();
        for (int rank = realm.occupied.next(0); rank >= 0; rank = realm.occupied.next(rank + 1)) {
            add(realm.ranked(rank));
        }
    }
}
