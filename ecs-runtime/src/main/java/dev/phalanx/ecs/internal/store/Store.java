package dev.phalanx.ecs.internal.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** All the entities of one world, and the way from an id to its data. */
public final class Store {
    /** Never a store's epoch. */
    public static final long EXPIRED = -1;

    private static final AtomicInteger WORLDS = new AtomicInteger();

    /** Positive, and different from that of the next two billion worlds. */
    public final int number = WORLDS.updateAndGet(last -> last % Integer.MAX_VALUE + 1);

    public final Components components = new Components();
    public final Tables tables = new Tables(components);
    public final Realm ordinary = new Realm(false);
    public final Realm local = new Realm(true);
    public final Hierarchy hierarchy = new Hierarchy();

    /** The tables with work for the next flush, in the order that they got it. */
    public final List<Table> disturbed = new ArrayList<>();
    /** The components that entities have gained or lost since the last flush. */
    public final List<Component> inTransit = new ArrayList<>();

    /** Counts the outermost loops. A row is good only in the one that it was made in, since rows move between them. */
    public long epoch;
    /** Whether queries leave out local entities, as they do in a fixed step. */
    public boolean localsHidden;

    private final Slots ordinarySlots = ordinary.slots;
    private int buryingTable = -1;
    private BitColumn buried = new BitColumn();

    public int size() {
        return ordinary.slots.alive() + local.slots.alive();
    }

    public void disturb(Table table) {
        if (!table.disturbed) {
            table.disturbed = true;
            disturbed.add(table);
        }
    }

    /** Marks the row at a place as that of a destroyed entity. */
    public void bury(long place) {
        Table table = tableAt(place);
        disturb(table);
        table.pending.gone.set(Places.row(place));
        if (buryingTable != table.id) {
            buryingTable = table.id;
            buried = table.pending.gone;
        }
    }

    /** The same without a call or a look-up, if the last death was in this table and one was near this row. */
    public boolean tryBuryNearLast(long place) {
        return Places.table(place) == buryingTable && buried.tryAdd(Places.row(place));
    }

    /** Ends a flush. */
    public void settled() {
        disturbed.clear();
        buryingTable = -1;
        for (int i = 0; i < inTransit.size(); i++) {
            inTransit.get(i).staging.clear();
            inTransit.get(i).inTransit = false;
        }
        inTransit.clear();
    }

    /** The physical table and row of an entity, or nowhere if it is not alive. */
    public long findPlace(long entity) {
        long word = word(Ids.slot(entity));
        return Places.generation(word) == Ids.generation(entity) && Places.table(word) != 0 ? word : Places.NOWHERE;
    }

    public long place(long entity) {
        long place = findPlace(entity);
        if (place == Places.NOWHERE) {
            throw notAlive(entity, "");
        }
        return place;
    }

    /** The id of the living entity in a slot. */
    public long entityIn(int slot) {
        return Ids.of(Places.generation(word(slot)), slot);
    }

    public Table tableAt(long place) {
        return tables.get(Places.table(place));
    }

    /** The table whose components the living entity in this row has now. */
    public Table logicalTable(Table table, int row) {
        int destination = table.disturbed ? table.pending.destination(row) : Pending.STAYS;
        return destination == Pending.STAYS ? table.home : tables.get(destination);
    }

    /** Where an entity's value of a component lies, or nowhere. */
    public long findValue(long entity, Component component) {
        long word = ordinarySlots.word(Ids.slot(entity));
        if (Places.isSettled(word, entity) && component.findBlock(Places.table(word)) != null) {
            return word;
        }
        return findUnsettledValue(entity, component);
    }

    public long value(long entity, Component component) {
        long place = findValue(entity, component);
        if (place == Places.NOWHERE) {
            throw missing(entity, component.name());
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
        return IntStream.iterate(
                        hierarchy.firstChild(Ids.slot(entity)), slot -> slot != Hierarchy.NONE, hierarchy::nextSibling)
                .mapToLong(this::entityIn)
                .toArray();
    }

    /** The types of an entity's components, by name. */
    public List<Class<?>> typesOf(long entity) {
        long place = place(entity);
        Table table = tableAt(place);
        IntStream markers = table.bits.numbersAt(Places.row(place)).filter(bit -> bit != Components.HAS_PARENT);
        return IntStream.concat(logicalTable(table, Places.row(place)).types.numbers(), markers)
                .<Class<?>>mapToObj(number -> components.numbered(number).layout.type())
                .sorted(Comparator.<Class<?>, String>comparing(Class::getSimpleName)
                        .thenComparing(Class::getName))
                .toList();
    }

    public IllegalArgumentException missing(long entity, String component) {
        if (findPlace(entity) == Places.NOWHERE) {
            return notAlive(entity, ", so it has no " + component);
        }
        String present = typesOf(entity).stream().map(Class::getSimpleName).collect(Collectors.joining(", "));
        return new IllegalArgumentException(Ids.name(entity) + " has no " + component + " (it has "
                + (present.isEmpty() ? "no components" : present)
                + "); ask with has or find first, or require it in the aspect");
    }

    private long findUnsettledValue(long entity, Component component) {
        long place = findPlace(entity);
        if (place == Places.NOWHERE) {
            return place;
        }
        Table table = tableAt(place);
        int row = Places.row(place);
        if (component.marker) {
            return table.bits.get(component.number, row) ? place : Places.NOWHERE;
        }
        if (!logicalTable(table, row).has(component)) {
            return Places.NOWHERE;
        }
        return table.has(component) ? place : Places.of(0, Staging.TABLE, component.staging.find(table.id, row));
    }

    private long word(int slot) {
        return Ids.isLocalSlot(slot) ? local.slots.word(slot - Ids.FIRST_LOCAL_SLOT) : ordinarySlots.word(slot);
    }

    public IllegalArgumentException notAlive(long entity, String consequence) {
        if (entity == 0) {
            return new IllegalArgumentException("Entity.NONE is no entity" + consequence);
        }
        long word = word(Ids.slot(entity));
        int generation = Ids.generation(entity);
        int firstUnused = word == Places.UNSETTLED ? Places.LAST_GENERATION + 1 : Places.generation(word);
        if (generation < 1 || generation >= firstUnused) {
            return new IllegalArgumentException(entity + " is no entity id of this world" + consequence
                    + "; pass the whole long that spawn returned");
        }
        return new IllegalArgumentException(
                Ids.name(entity) + " was destroyed" + consequence + "; check isAlive before using an id that was kept");
    }
}
