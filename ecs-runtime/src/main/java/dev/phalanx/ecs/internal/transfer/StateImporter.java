package dev.phalanx.ecs.internal.transfer;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.Capacity;
import dev.phalanx.ecs.internal.index.EntitySlotsBuilder;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.snapshot.TableImage;
import dev.phalanx.ecs.internal.snapshot.WorldImage;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.state.Mark;
import dev.phalanx.ecs.state.Simulation;
import dev.phalanx.ecs.state.TableState;
import dev.phalanx.ecs.state.WorldState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Checks plain data and makes an image of it for one world, sharing its arrays. */
final class StateImporter {
    private final Store store;
    private final TableResolver resolver;
    private final WorldImage image;
    private final Map<TableImage, Map<Bit, BitColumn>> bits = new HashMap<>();

    private StateImporter(Store store) {
        this.store = store;
        resolver = new TableResolver(store);
        image = new WorldImage(store);
        image.imported = true;
    }

    /** The tables and the simulation must have passed {@link StateChecks}. Systems are left to the caller. */
    static WorldImage imageOf(WorldState state, Store store) {
        return new StateImporter(store).build(state, Objects.requireNonNull(state.simulation()));
    }

    private WorldImage build(WorldState state, Simulation simulation) {
        long slots = state.tables().stream().mapToLong(TableState::size).sum()
                + simulation.freeIds().length
                + simulation.retiredSlots().length;
        StateChecks.require(slots <= Capacity.MAX_ROWS, "a world holds at most " + Capacity.MAX_ROWS + " entities");
        List<Table> tables = resolver.tablesFor(state.tables());
        Map<BitLabel, Bit> labels = resolver.labelsOf(state.tables());
        Map<Table, List<TableState>> shares = new LinkedHashMap<>();
        for (int i = 0; i < tables.size(); i++) {
            shares.computeIfAbsent(tables.get(i), table -> new ArrayList<>())
                    .add(state.tables().get(i));
        }
        shares.forEach(this::addRows);
        image.order = shares.keySet().toArray(Table[]::new);
        image.rankedCount = shares.size();
        index(new EntitySlotsBuilder((int) slots), simulation);
        shares.forEach((table, parts) -> addBits(Objects.requireNonNull(image.find(table)), parts, labels));
        StateChecks.checkRelations(state, entity -> image.slots.findPlace(entity) != PackedPlaces.NOWHERE);
        addRelations(state);
        image.steps = simulation.stepCount();
        image.randomState = simulation.randomState();
        image.resourceTypes.addAll(simulation.resources().keySet());
        image.resources.addAll(simulation.resources().values());
        return image;
    }

    private void addRows(Table table, List<TableState> parts) {
        TableImage rows = image.add(table);
        rows.size = parts.stream().mapToInt(TableState::size).sum();
        if (parts.size() == 1) {
            rows.entities = parts.get(0).entities();
            Arrays.setAll(rows.blocks, i -> TableResolver.blockOf(parts.get(0), table.components[i]));
            return;
        }
        rows.entities = new long[rows.size];
        Arrays.stream(rows.blocks).forEach(block -> block.resize(rows.size));
        int base = 0;
        for (TableState part : parts) {
            System.arraycopy(part.entities(), 0, rows.entities, base, part.size());
            for (int i = 0; i < rows.blocks.length; i++) {
                TableResolver.blockOf(part, table.components[i]).copyTo(0, rows.blocks[i], base, part.size());
            }
            base += part.size();
        }
    }

    private void index(EntitySlotsBuilder builder, Simulation simulation) {
        for (TableImage table : image.tables) {
            int refused = builder.addRows(table.entities, table.size, table.table.id);
            if (refused >= 0) {
                throw StateChecks.badId(table.entities[refused]);
            }
        }
        for (int i = simulation.freeIds().length - 1; i >= 0; i--) {
            if (!builder.addFree(simulation.freeIds()[i])) {
                throw StateChecks.badId(simulation.freeIds()[i]);
            }
        }
        StateChecks.require(
                Arrays.stream(simulation.retiredSlots()).allMatch(builder::addRetired),
                "a retired slot is out of range or in use");
        image.slots = builder.build();
    }

    private void addBits(TableImage table, List<TableState> parts, Map<BitLabel, Bit> labels) {
        int base = 0;
        for (TableState part : parts) {
            resolver.setBits(part, base, labels, bit -> column(table, bit), image.states);
            base += part.size();
        }
    }

    /** Links and names the entities, and sets the bits that follow from that. */
    private void addRelations(WorldState state) {
        for (WorldState.Family family : state.families()) {
            for (long child : family.children()) {
                image.hierarchy.link(Ids.slot(child), Ids.slot(family.parent()));
                setBit(child, Bits.HAS_PARENT);
                setBit(child, Bits.NEEDS_FULL_DESTROY);
                setBit(family.parent(), Bits.NEEDS_FULL_DESTROY);
            }
        }
        for (WorldState.Namesakes namesakes : state.names()) {
            for (long entity : namesakes.entities()) {
                image.names.add(Ids.slot(entity), namesakes.name());
                setBit(entity, Bits.NEEDS_FULL_DESTROY);
            }
        }
        // The image has each entity's attributes together, which plain data need not.
        List<WorldState.Attribute> attributes = new ArrayList<>(StateTransforms.attributesOf(state));
        attributes.sort(Comparator.comparingInt(attribute -> Ids.slot(attribute.entity())));
        for (WorldState.Attribute attribute : attributes) {
            image.attributes.add(attribute.entity(), attribute.key(), attribute.value());
            setBit(attribute.entity(), Bits.NEEDS_FULL_DESTROY);
        }
        StateTransforms.entitiesWith(state, Mark.Status.PINNED)
                .forEach(entity -> setBit(entity, Bits.NEEDS_FULL_DESTROY));
        BitSet hidden = new BitSet();
        StateTransforms.entitiesWith(state, Mark.Status.DETACHED).forEach(entity -> hide(Ids.slot(entity), hidden));
    }

    private void hide(int root, BitSet hidden) {
        int slot = root;
        while (slot != Hierarchy.NONE) {
            if (hidden.get(slot)) {
                slot = image.hierarchy.nextBeside(slot, root);
            } else {
                hidden.set(slot);
                setBit(image.entityIn(slot), Bits.HIDDEN);
                slot = image.hierarchy.nextInSubtree(slot, root);
            }
        }
    }

    private void setBit(long entity, int number) {
        long place = image.slots.findPlace(entity);
        column(image.tableAt(place), store.bits.numbered(number)).set(PackedPlaces.row(place));
    }

    private BitColumn column(TableImage table, Bit bit) {
        Map<Bit, BitColumn> columns = bits.computeIfAbsent(table, key -> new HashMap<>(4));
        BitColumn column = columns.get(bit);
        if (column == null) {
            column = new BitColumn();
            columns.put(bit, column);
            table.addBit(bit, column);
        }
        return column;
    }
}
