package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.change.UnreadSets;
import dev.phalanx.ecs.internal.index.AttributeList;
import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.snapshot.LinkRemapper;
import dev.phalanx.ecs.internal.snapshot.SystemImage;
import dev.phalanx.ecs.internal.snapshot.TableImage;
import dev.phalanx.ecs.internal.snapshot.WorldImage;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.state.Columns;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.SystemState;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns an image into plain data, sharing its arrays. The order of all lists follows from the history alone. */
public final class StateExporter {
    private final WorldImage image;
    private final Predicate<Class<?>> kept;

    /** It keeps transient types too. */
    StateExporter(WorldImage image) {
        this(image, type -> true);
    }

    private StateExporter(WorldImage image, Predicate<Class<?>> kept) {
        this.image = image;
        this.kept = kept;
    }

    /** What a save holds: no transient type, and no link to a local entity. */
    public static WorldState forSaving(WorldImage image) {
        return StateTransforms.withLinks(
                withoutTransients(image).everything(), new LinkRemapper(image.store.values, LinkRemapper::cutIfLocal));
    }

    /** The same for some living, ordinary entities, with no link that leads to another. */
    static WorldState forSaving(WorldImage image, long[] entities) {
        LongOpenHashSet chosen = new LongOpenHashSet(entities);
        return StateTransforms.withLinks(
                withoutTransients(image).part(chosen),
                new LinkRemapper(image.store.values, link -> chosen.contains(link) ? link : 0));
    }

    WorldState everything() {
        Predicate<Component> keptComponent = component -> kept.test(component.layout.type());
        // An empty table that lost a type would give its place in the order to another.
        List<TableState> tables = image.rankedTables()
                .filter(table ->
                        table.size > 0 || Arrays.stream(table.table.components).allMatch(keptComponent))
                .flatMap(table -> StateTransforms.withObjects(tableOf(table), kept))
                .toList();
        List<WorldState.Family> families = families(IntStream.range(0, image.hierarchy.parentsEnd()));
        return new WorldState(tables, families, names(entity -> true), attributes(entity -> true), simulation());
    }

    WorldState part(LongOpenHashSet chosen) {
        Map<TableImage, BitSet> rows = new HashMap<>();
        chosen.forEach((long entity) -> {
            long place = image.slots.findPlace(entity);
            rows.computeIfAbsent(image.tableAt(place), table -> new BitSet()).set(PackedPlaces.row(place));
        });
        List<TableState> tables = image.tables.stream()
                .filter(rows::containsKey)
                .map(table -> tableOf(table).select(Objects.requireNonNull(rows.get(table))))
                .flatMap(table -> StateTransforms.withObjects(table, kept))
                .toList();
        IntStream slots = chosen.longStream().mapToInt(Ids::slot).sorted();
        List<WorldState.Family> inside =
                StateTransforms.familiesOf(families(slots), chosen::contains, chosen::contains);
        return new WorldState(tables, inside, names(chosen::contains), attributes(chosen::contains), null);
    }

    TableState rowOf(long entity) {
        long place = image.slots.findPlace(entity);
        BitSet row = new BitSet();
        row.set(PackedPlaces.row(place));
        return tableOf(image.tableAt(place)).select(row);
    }

    private static StateExporter withoutTransients(WorldImage image) {
        return new StateExporter(image, type -> !image.rules.isTransient(type));
    }

    private TableState tableOf(TableImage table) {
        Map<Mark, BitSet> marks = new LinkedHashMap<>();
        for (int i = 0; i < table.bitCount(); i++) {
            Mark mark = markOf(table.bit(i));
            if (mark != null) {
                marks.put(mark, table.rowsOf(i).toBitSet());
            }
        }
        List<Columns> components = Arrays.stream(table.table.components)
                .map(component -> new Columns(
                        component.layout.type(), table.block(component).columns()))
                .toList();
        return StateTransforms.withTypes(
                new TableState(table.size, table.entities, components, marks, statesOf(table)), kept);
    }

    private int @Nullable [] statesOf(TableImage table) {
        BitColumn rows = table.find(Bits.HAS_STATE);
        if (rows == null) {
            return null;
        }
        int[] states = new int[table.size];
        for (int row = rows.next(0); row >= 0; row = rows.next(row + 1)) {
            states[row] = image.states.get(Ids.slot(table.entities[row]));
        }
        return states;
    }

    /** Null for a bit that follows from other data. */
    private static @Nullable Mark markOf(Bit bit) {
        BitLabel label = bit.label;
        if (label != null) {
            return switch (label.sort()) {
                case TAG -> new Mark.Tag(label.text());
                case FLAG -> new Mark.Flag(label.value());
                case STATE -> null;
            };
        }
        if (bit.marker != null) {
            return new Mark.Marker(bit.marker);
        }
        return bit.number == Bits.DETACHED
                ? Mark.Status.DETACHED
                : bit.number == Bits.PINNED ? Mark.Status.PINNED : null;
    }

    private List<WorldState.Family> families(IntStream parents) {
        Hierarchy links = image.hierarchy;
        List<WorldState.Family> families = new ArrayList<>();
        LongArrayList children = new LongArrayList();
        parents.forEachOrdered(parent -> {
            children.clear();
            for (int child = links.skipLocal(links.firstChild(parent));
                    child != Hierarchy.NONE;
                    child = links.skipLocal(links.nextSibling(child))) {
                children.add(image.entityIn(child));
            }
            if (!children.isEmpty()) {
                families.add(new WorldState.Family(image.entityIn(parent), children.toLongArray()));
            }
        });
        return families;
    }

    private List<WorldState.Namesakes> names(LongPredicate chosen) {
        Map<String, LongArrayList> byName = new TreeMap<>();
        for (int i = 0; i < image.names.size(); i++) {
            long entity = image.entityIn(image.names.slot(i));
            if (chosen.test(entity)) {
                byName.computeIfAbsent(image.names.name(i), name -> new LongArrayList(1))
                        .add(entity);
            }
        }
        return StateTransforms.namesakesOf(byName);
    }

    private List<WorldState.Attribute> attributes(LongPredicate chosen) {
        AttributeList all = image.attributes;
        return IntStream.range(0, all.size())
                .filter(i -> chosen.test(all.entities.getLong(i))
                        && kept.test(all.values.get(i).getClass()))
                .mapToObj(i -> new WorldState.Attribute(all.entities.getLong(i), all.keys.get(i), all.values.get(i)))
                .sorted(Comparator.comparingInt(each -> Ids.slot(each.entity())))
                .toList();
    }

    private Simulation simulation() {
        EntitySlots slots = image.slots;
        Map<Class<?>, Object> resources = new LinkedHashMap<>();
        for (int i = 0; i < image.resources.size(); i++) {
            if (kept.test(image.resourceTypes.get(i))
                    && kept.test(image.resources.get(i).getClass())) {
                resources.put(image.resourceTypes.get(i), image.resources.get(i));
            }
        }
        int[] retired = IntStream.range(0, slots.retiredCount() == 0 ? 0 : slots.used())
                .filter(slot -> slots.generationAt(slot) == 0)
                .toArray();
        long[] free = slots.nextIds(slots.freeCount());
        List<SystemState> systems = image.systems.stream().map(this::systemOf).toList();
        return new Simulation(image.steps, image.randomState, free, retired, resources, systems);
    }

    private SystemState systemOf(SystemImage system) {
        return new SystemState(
                system.system.name,
                SystemPairing.declarationOf(system.system),
                system.due,
                system.covered,
                system.watches.stream().map(this::unreadOf).toList(),
                system.inboxes.stream().map(this::keptAmong).toList());
    }

    private List<Object> keptAmong(List<Object> events) {
        return events.stream().filter(event -> kept.test(event.getClass())).toList();
    }

    private SystemState.Unread unreadOf(UnreadSets sets) {
        List<TableState> removed = new ArrayList<>();
        for (int from = 0, to = 1; to <= sets.removed.size(); to++) {
            if (to == sets.removed.size() || !componentsAt(sets, to).equals(componentsAt(sets, from))) {
                TableState alike = StateTransforms.withTypes(lastValues(sets, from, to - from), kept);
                StateTransforms.withObjects(alike, kept).forEachOrdered(removed::add);
                from = to;
            }
        }
        return new SystemState.Unread(
                sets.added.toLongArray(), sets.changed.toLongArray(), removed, sets.tracked.toBitSet());
    }

    private static List<Component> componentsAt(UnreadSets sets, int row) {
        return sets.components.stream()
                .filter(component -> sets.has(component, row))
                .toList();
    }

    private static TableState lastValues(UnreadSets sets, int from, int count) {
        List<Columns> components = new ArrayList<>();
        Map<Mark, BitSet> marks = new LinkedHashMap<>();
        for (Component component : componentsAt(sets, from)) {
            if (component.marker) {
                marks.computeIfAbsent(new Mark.Marker(component.layout.type()), mark -> new BitSet())
                        .set(0, count);
            } else {
                ColumnBlock block = new ColumnBlock(component.layout, count);
                sets.block(component).copyTo(from, block, 0, count);
                components.add(new Columns(component.layout.type(), block.columns()));
            }
        }
        return new TableState(count, sets.removed.subList(from, from + count).toLongArray(), components, marks, null);
    }
}
