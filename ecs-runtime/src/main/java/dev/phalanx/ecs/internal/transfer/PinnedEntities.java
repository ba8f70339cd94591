package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.index.AttributeList;
import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.snapshot.LinkRemapper;
import dev.phalanx.ecs.internal.snapshot.TableImage;
import dev.phalanx.ecs.internal.snapshot.WorldImage;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.EntityPartition;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Fits a world's pinned entities into a state that is to replace the world's, so that they keep their ids. */
final class PinnedEntities {
    private final WorldImage present;
    private final long[] pins;
    private final LongOpenHashSet pinSet;
    private final boolean loading;

    /** The pins that the state holds too. */
    private final LongOpenHashSet shared = new LongOpenHashSet();

    /** The new ids of the state's entities that were in a pin's slot. */
    private final Long2LongLinkedOpenHashMap displaced = new Long2LongLinkedOpenHashMap();

    private int slotCount;

    /** {@code present} is the world as it is. A load displaces an entity in a pin's slot, and a restore refuses it. */
    PinnedEntities(WorldImage present, boolean loading) {
        this.present = present;
        this.loading = loading;
        pins = present.tables.stream().flatMapToLong(PinnedEntities::pinsIn).toArray();
        pinSet = new LongOpenHashSet(pins);
    }

    /** Whether every pinned entity of a world is pinned in an image too. */
    static boolean areAllIn(WorldImage image) {
        EntityPartition partition = image.store.ordinary;
        for (int rank = partition.occupied.next(0); rank >= 0; rank = partition.occupied.next(rank + 1)) {
            BitColumn rows = partition.ranked(rank).bits.find(Bits.PINNED);
            for (int row = rows == null ? -1 : rows.next(0); rows != null && row >= 0; row = rows.next(row + 1)) {
                long place = image.slots.findPlace(partition.ranked(rank).entities[row]);
                if (place == PackedPlaces.NOWHERE
                        || !image.tableAt(place).hasBit(Bits.PINNED, PackedPlaces.row(place))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether an image that holds all the pins would still cost one of them a transient component. */
    boolean haveTransients() {
        return Arrays.stream(pins)
                .mapToObj(this::transientsOf)
                .anyMatch(row -> !row.components().isEmpty() || !row.marks().isEmpty());
    }

    /** The state must hold an entire simulation, and have been checked. */
    WorldState fitInto(WorldState state, WorldImage stored) {
        slotCount = stored.slots.used();
        for (long pin : pins) {
            slotCount = Math.max(slotCount, Ids.slot(pin) + 1);
        }
        int firstSpare = slotCount;
        Arrays.stream(pins).forEach(pin -> shareOrDisplace(pin, stored));
        LongOpenHashSet newcomers = new LongOpenHashSet(pins);
        newcomers.removeAll(shared);
        // A link to a dead entity must not come to mean a pin that has the same id.
        WorldState renumbered = StateTransforms.withIds(state, remapper(id -> displaced.getOrDefault(id, id)));
        LinkRemapper inState = remapper(id -> displaced.getOrDefault(id, newcomers.contains(id) ? 0 : id));
        WorldState moved = StateTransforms.withLinks(renumbered, inState);
        LinkRemapper inPins = remapper(id -> pinSet.contains(id) || LinkRemapper.cutIfLocal(id) != id ? id : 0);
        WorldState added = StateTransforms.withLinks(new StateExporter(present).part(newcomers), inPins);
        return new WorldState(
                Stream.concat(moved.tables().stream().flatMap(this::withSharedPins), added.tables().stream())
                        .toList(),
                StateTransforms.familiesOf(moved.families(), parent -> true, child -> !shared.contains(child)),
                joinNames(moved.names(), added.names()),
                Stream.of(moved, added)
                        .flatMap(each -> StateTransforms.attributesOf(each).stream())
                        .toList(),
                withoutSlotsOfPins(Objects.requireNonNull(moved.simulation()), stored.slots.used(), firstSpare));
    }

    /** Gives the pins in an image the attributes that they have now. */
    void keepAttributesIn(WorldImage image) {
        AttributeList now = present.attributes;
        for (int i = 0; i < now.size(); i++) {
            if (pinSet.contains(now.entities.getLong(i))) {
                image.attributes.add(now.entities.getLong(i), now.keys.get(i), now.values.get(i));
            }
        }
    }

    /** After {@link #fitInto}: the pins that the stored image lacked, and the subtrees of those that it had hidden. */
    LongSet arrivals(WorldImage stored, WorldImage fitted) {
        LongSet arrivals = new LongLinkedOpenHashSet();
        for (long pin : pins) {
            long place = stored.slots.findPlace(pin);
            if (!shared.contains(pin) || stored.tableAt(place).hasBit(Bits.HIDDEN, PackedPlaces.row(place))) {
                int root = Ids.slot(pin);
                for (int slot = root; slot != Hierarchy.NONE; slot = fitted.hierarchy.nextInSubtree(slot, root)) {
                    arrivals.add(fitted.entityIn(slot));
                }
            }
        }
        return arrivals;
    }

    private static LongStream pinsIn(TableImage table) {
        BitColumn rows = table.find(Bits.PINNED);
        return rows == null ? LongStream.empty() : rows.toBitSet().stream().mapToLong(row -> table.entities[row]);
    }

    private LinkRemapper remapper(LongUnaryOperator change) {
        return new LinkRemapper(present.store.values, change);
    }

    private void shareOrDisplace(long pin, WorldImage stored) {
        long holder = stored.entityIn(Ids.slot(pin));
        long place = stored.slots.findPlace(pin);
        if (holder == pin && (!loading || stored.tableAt(place).hasBit(Bits.PINNED, PackedPlaces.row(place)))) {
            shared.add(pin);
        } else if (holder != 0 && loading) {
            displaced.put(holder, Ids.of(1, slotCount++));
        } else if (holder != 0) {
            throw new IllegalStateException("cannot restore this snapshot: it has " + Ids.name(holder)
                    + ", whose slot has since gone to the pinned " + Ids.name(pin)
                    + "; install add-ons before taking snapshots");
        }
    }

    /** Pins and attaches the shared. In a load, one that has transient components leaves its table to keep them. */
    private Stream<TableState> withSharedPins(TableState table) {
        BitSet rows = new BitSet();
        IntStream.range(0, table.size())
                .filter(row -> shared.contains(table.entities()[row]))
                .forEach(rows::set);
        if (rows.isEmpty()) {
            return Stream.of(table);
        }
        Map<Mark, BitSet> marks = new LinkedHashMap<>(table.marks());
        for (Mark status : List.of(Mark.Status.PINNED, Mark.Status.DETACHED)) {
            marks.put(status, (BitSet) table.rowsWith(status).clone());
        }
        TableState pinned = table.with(table.components(), marks);
        pinned.rowsWith(Mark.Status.PINNED).or(rows);
        pinned.rowsWith(Mark.Status.DETACHED).andNot(rows);
        if (!loading) {
            return Stream.of(pinned);
        }
        List<TableState> alone = new ArrayList<>();
        BitSet leaving = new BitSet();
        rows.stream().forEach(row -> {
            TableState extra = transientsOf(table.entities()[row]);
            if (!extra.components().isEmpty() || !extra.marks().isEmpty()) {
                leaving.set(row);
                alone.add(join(pinned, row, extra));
            }
        });
        return Stream.concat(
                Stream.of(leaving.isEmpty() ? pinned : pinned.select(pinned.rowsBesides(leaving))), alone.stream());
    }

    private TableState transientsOf(long pin) {
        TableState row = new StateExporter(present).rowOf(pin);
        Map<Mark, BitSet> markers = new LinkedHashMap<>(row.marks());
        markers.keySet()
                .removeIf(mark -> !(mark instanceof Mark.Marker marker && present.rules.isTransient(marker.type())));
        return row.with(row.components().stream().filter(this::isTransient).toList(), markers);
    }

    private boolean isTransient(Columns oneRow) {
        return present.rules.isTransient(oneRow.type())
                || (!oneRow.type().isRecord()
                        && present.rules.isTransient(oneRow.values().apply(0).getClass()));
    }

    private TableState join(TableState table, int row, TableState extra) {
        BitSet only = new BitSet();
        only.set(row);
        TableState own = StateTransforms.withTypes(table.select(only), type -> !present.rules.isTransient(type));
        Map<Mark, BitSet> marks = new LinkedHashMap<>(own.marks());
        marks.putAll(extra.marks());
        // What the state holds under a supertype replaces a transient object there.
        Map<Class<?>, Columns> components = new LinkedHashMap<>();
        Stream.concat(own.components().stream(), extra.components().stream())
                .forEach(columns -> components.putIfAbsent(columns.type(), columns));
        return own.with(List.copyOf(components.values()), marks);
    }

    private static List<WorldState.Namesakes> joinNames(
            List<WorldState.Namesakes> first, List<WorldState.Namesakes> second) {
        Map<String, LongArrayList> byName = new LinkedHashMap<>();
        Stream.concat(first.stream(), second.stream())
                .forEach(namesakes -> byName.computeIfAbsent(namesakes.name(), name -> new LongArrayList())
                        .addAll(LongArrayList.wrap(namesakes.entities())));
        return StateTransforms.namesakesOf(byName);
    }

    /** The slots below a pin that the state never used come after its free ones, as they would have. */
    private Simulation withoutSlotsOfPins(Simulation simulation, int storedSlots, int firstSpare) {
        BitSet taken = new BitSet();
        Arrays.stream(pins).forEach(pin -> taken.set(Ids.slot(pin)));
        LongStream unused = IntStream.range(storedSlots, firstSpare).mapToLong(slot -> Ids.of(1, slot));
        long[] free = LongStream.concat(Arrays.stream(simulation.freeIds()), unused)
                .filter(id -> !taken.get(Ids.slot(id)))
                .toArray();
        List<SystemState> systems = simulation.systems().stream()
                .map(system -> StateTransforms.withWatches(system, this::withTrackedMoved))
                .toList();
        IntStream retired = Arrays.stream(simulation.retiredSlots()).filter(slot -> !taken.get(slot));
        return simulation.with(simulation.resources(), systems).withIds(free, retired.toArray());
    }

    private SystemState.Unread withTrackedMoved(SystemState.Unread unread) {
        BitSet tracked = (BitSet) unread.tracked().clone();
        displaced.forEach((from, to) -> {
            tracked.set(Ids.slot(to), tracked.get(Ids.slot(from)));
            tracked.clear(Ids.slot(from));
        });
        return new SystemState.Unread(unread.added(), unread.changed(), unread.removed(), tracked);
    }
}
