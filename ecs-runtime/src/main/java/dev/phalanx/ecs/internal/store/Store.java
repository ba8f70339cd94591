package dev.phalanx.ecs.internal.store;

import dev.phalanx.ecs.internal.index.AttributeStore;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.NameIndex;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.index.SlotInts;
import dev.phalanx.ecs.internal.value.ValueTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All the entities of one world, and the way from an id to its data. */
public final class Store {

    /** The {@link #matchRevision} while matches may change at any time. */
    public static final long CHANGING = -1;

    private static final AtomicInteger WORLDS = new AtomicInteger();

    /** Positive, below the largest {@code int}, and different from that of the next two billion worlds. */
    public final int number = WORLDS.updateAndGet(last -> last % (Integer.MAX_VALUE - 1) + 1);

    public final Bits bits = new Bits(this::allTables);
    public final ComponentRegistry components;
    public final TableRegistry tables;
    public final ValueTypes values;
    public final EntityPartition ordinary = new EntityPartition(false);
    public final EntityPartition local = new EntityPartition(true);
    public final Hierarchy hierarchy = new Hierarchy();
    public final NameIndex names = new NameIndex();
    public final AttributeStore attributes = new AttributeStore();
    /** Stale where a row lacks {@link Bits#HAS_STATE}. */
    public final SlotInts states = new SlotInts();

    public final OpenFastPaths openPaths = new OpenFastPaths();
    public final EntityDescriber describer;

    /** The tables with work for the next flush, in the order that they got it. */
    public final List<Table> editedTables = new ArrayList<>();
    /** The components that entities have gained or lost since the last flush. */
    public final List<Component> inTransit = new ArrayList<>();

    /** What add-ons keep of the entities. They are held weakly, since they are never closed. */
    private final Set<Runnable> trimTasks = Collections.newSetFromMap(new WeakHashMap<>(0));

    private boolean localsHidden;

    /** A bit, by number modulo 64, for each component that parallel work may be writing, so that reads are checked. */
    public long contested;

    public final EntitySlots ordinarySlots = ordinary.slots;

    public Store(ValueTypes values) {
        this.values = values;
        components = new ComponentRegistry(this);
        tables = new TableRegistry(components);
        describer = new EntityDescriber(this);
    }

    public boolean isContested(Component component) {
        return contested != 0 && (contested >>> component.number & 1) != 0;
    }

    /** Whether queries leave out local entities, as they do in a fixed step. */
    public boolean hidesLocals() {
        return localsHidden;
    }

    public void hideLocals(boolean hidden) {
        localsHidden = hidden;
    }

    /** While this stays the same, and is not {@link #CHANGING}, each filter matches the same rows. */
    public long matchRevision() {
        if (!OpenFastPaths.ENABLED || !editedTables.isEmpty() || openPaths.canChangeMatches()) {
            return CHANGING;
        }
        return localsHidden ? 2 * ordinary.revision : 2 * (ordinary.revision + local.revision) + 1;
    }

    public int size() {
        return ordinary.slots.alive() + local.slots.alive();
    }

    public void notePendingEdits(Table table) {
        if (!table.hasPendingEdits) {
            table.hasPendingEdits = true;
            editedTables.add(table);
            openPaths.spawning = null;
        }
    }

    /** Makes the running loops look again at a row whose bits have changed. */
    public void noteBitEdit(Table table, int row) {
        table.pending.noteBitEdit(row);
        notePendingEdits(table);
    }

    public void noteTransit(Component component) {
        if (!component.inTransit) {
            component.inTransit = true;
            inTransit.add(component);
        }
    }

    /** Ends a flush of all tables. */
    public void settled() {
        for (int i = 0; i < inTransit.size(); i++) {
            inTransit.get(i).staging.clear();
            inTransit.get(i).inTransit = false;
        }
        inTransit.clear();
    }

    /** Gives back spare memory. No move may be pending. */
    public void trim() {
        openPaths.close();
        bits.sweep();
        tables.all().forEach(Table::trim);
        components.all().forEach(component -> component.staging.trim());
        hierarchy.trim();
        names.trim();
        attributes.trim();
        states.trim();
        List.copyOf(trimTasks).forEach(Runnable::run);
    }

    /** Has each trim run a task, for as long as the caller keeps it. Systems that run together may call this. */
    public synchronized void onTrim(Runnable task) {
        trimTasks.add(task);
    }

    /** The physical table and row of an entity, or nowhere if it is not alive. */
    public long findPlace(long entity) {
        long word = word(Ids.slot(entity));
        return PackedPlaces.isOf(word, entity) ? word : PackedPlaces.NOWHERE;
    }

    public boolean isAlive(long entity) {
        return findPlace(entity) != PackedPlaces.NOWHERE;
    }

    public long place(long entity) {
        long place = findPlace(entity);
        if (place == PackedPlaces.NOWHERE) {
            throw describer.notAlive(entity, "");
        }
        return place;
    }

    /** The id of the living entity in a slot. */
    public long entityIn(int slot) {
        return Ids.of(PackedPlaces.generation(word(slot)), slot);
    }

    public Table tableAt(long place) {
        return tables.get(PackedPlaces.table(place));
    }

    /** The table whose components the living entity in this row has now. */
    public Table logicalTable(Table table, int row) {
        int destination = table.hasPendingEdits ? table.pending.destination(row) : PendingMoves.STAYS;
        return destination == PendingMoves.STAYS ? table.home : tables.get(destination);
    }

    /** Where an entity's value of a component lies, or nowhere. */
    public long findValue(long entity, Component component) {
        long word = ordinarySlots.word(Ids.slot(entity));
        if (PackedPlaces.isSettled(word, entity) && component.findBlock(PackedPlaces.table(word)) != null) {
            return word;
        }
        return findUnsettledValue(entity, component);
    }

    public long value(long entity, Component component) {
        long place = findValue(entity, component);
        if (place == PackedPlaces.NOWHERE) {
            throw describer.missing(entity, component.name());
        }
        return place;
    }

    /** The entity's parent, or 0. */
    public long parentOf(long entity) {
        place(entity);
        int parent = hierarchy.parent(Ids.slot(entity));
        return parent == Hierarchy.NONE ? 0 : entityIn(parent);
    }

    public long[] childrenOf(long entity) {
        place(entity);
        int first = hierarchy.firstChild(Ids.slot(entity));
        return IntStream.iterate(first, slot -> slot != Hierarchy.NONE, hierarchy::nextSibling)
                .filter(this::isSeen)
                .mapToLong(this::entityIn)
                .toArray();
    }

    /** Whether a living entity has a bit. */
    public boolean hasBit(long entity, int number) {
        long place = place(entity);
        return tableAt(place).bits.get(number, PackedPlaces.row(place));
    }

    public int stateOf(long entity) {
        return hasBit(entity, Bits.HAS_STATE) ? states.get(Ids.slot(entity)) : 0;
    }

    /** Whether this is or was the id of an entity. */
    public boolean wasIssued(long entity) {
        long word = word(Ids.slot(entity));
        int firstUnused =
                word == PackedPlaces.UNSETTLED ? PackedPlaces.LAST_GENERATION + 1 : PackedPlaces.generation(word);
        return findPlace(entity) != PackedPlaces.NOWHERE
                || (Ids.generation(entity) >= 1 && Ids.generation(entity) < firstUnused);
    }

    /** Whether a slot's entity exists for the code that is running. */
    public boolean isSeen(int slot) {
        return !localsHidden || !Ids.isLocalSlot(slot);
    }

    private Stream<Table> allTables() {
        return tables.all();
    }

    private long findUnsettledValue(long entity, Component component) {
        long place = findPlace(entity);
        if (place == PackedPlaces.NOWHERE) {
            return place;
        }
        Table table = tableAt(place);
        int row = PackedPlaces.row(place);
        if (component.marker) {
            return table.bits.get(component.bit, row) ? place : PackedPlaces.NOWHERE;
        }
        if (!logicalTable(table, row).has(component)) {
            return PackedPlaces.NOWHERE;
        }
        return table.has(component)
                ? place
                : PackedPlaces.of(0, StagedValues.TABLE, component.staging.rowOf(table, row));
    }

    private long word(int slot) {
        return Ids.isLocalSlot(slot) ? local.slots.word(slot - Ids.FIRST_LOCAL_SLOT) : ordinarySlots.word(slot);
    }
}
