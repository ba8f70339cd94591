package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.Hierarchy;
import dev.phalanx.ecs.internal.store.Ids;
import dev.phalanx.ecs.internal.store.Inspector;
import dev.phalanx.ecs.internal.store.Label;
import dev.phalanx.ecs.internal.store.Places;
import dev.phalanx.ecs.internal.type.Block;
import dev.phalanx.ecs.internal.type.Leaf;
import dev.phalanx.ecs.state.Form;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spells out what {@link Checksum} sums, for one entity or for the rest of an image. */
final class Facts {
    private final Image image;
    private final ValueHasher values;
    private final Int2IntOpenHashMap nameIndexes = new Int2IntOpenHashMap();

    Facts(Image image) {
        this.image = image;
        values = new ValueHasher(image.rules);
        nameIndexes.defaultReturnValue(-1);
        for (int i = 0; i < image.names.size(); i++) {
            nameIndexes.put(image.names.slot(i), i);
        }
    }

    static List<Fact> ofResource(ValueHasher values, Class<?> type, Object resource) {
        Form form = Objects.requireNonNull(Form.of(resource.getClass()));
        String owner = "resource " + type.getSimpleName();
        if (form.fields().isEmpty() || type != resource.getClass() || values.isCoded(resource)) {
            return List.of(new Fact(owner, values.hash(resource, owner, ""), resource));
        }
        @Nullable Object[] parts = form.takeApart(resource);
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            Form.Field field = form.fields().get(i);
            facts.add(field(values, owner, field.name(), field.isLink(), parts[i]));
        }
        return facts;
    }

    List<Fact> ofWorld() {
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < image.resources.size(); i++) {
            if (Checksum.counts(image.rules, image.resourceTypes.get(i), image.resources.get(i))) {
                facts.addAll(ofResource(values, image.resourceTypes.get(i), image.resources.get(i)));
            }
        }
        facts.sort(Comparator.comparing(Fact::name));
        facts.add(new Fact("random generator", image.randomState, Long.toHexString(image.randomState)));
        facts.add(new Fact("step count", image.steps, image.steps));
        facts.add(new Fact("ids to come", Checksum.ofFutureIds(image.slots), image.slots.nextIds(4)));
        return facts;
    }

    /** Components by name, then the rest. */
    List<Fact> ofEntity(long entity) {
        long place = image.slots.findPlace(entity);
        TableImage table = image.tableAt(place);
        int row = Places.row(place);
        List<Fact> facts = new ArrayList<>();
        Arrays.stream(table.table.components)
                .filter(component -> image.rules.isChecksummed(component.layout.type()))
                .sorted(Comparator.comparing(component -> component.layout.type(), Inspector.BY_NAME))
                .forEach(component -> addComponent(facts, component, table.block(component), row));
        IntStream.range(0, table.bitCount())
                .filter(index -> table.rowsOf(index).get(row))
                .mapToObj(index -> factOf(table.bit(index)))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(Fact::name))
                .forEach(facts::add);
        if (!table.hasBit(Bits.HAS_STATE, row)) {
            facts.add(new Fact("state", 0, 0));
        }
        addPlaceInFamily(facts, Ids.slot(entity));
        int index = nameIndexes.get(Ids.slot(entity));
        if (index >= 0) {
            facts.add(new Fact("name", Hashes.of(image.names.name(index)), image.names.name(index)));
            facts.add(link("elder namesake", image.names.elder(index)));
        }
        return facts;
    }

    private void addComponent(List<Fact> facts, Component component, Block block, int row) {
        facts.add(new Fact(component.name(), ValueHasher.SEEDS.get(component.layout.type()), Presence.PRESENT));
        for (Leaf leaf : component.layout.leaves()) {
            if (Checksum.counts(image.rules, leaf)) {
                String path = leaf.path().isEmpty() ? "value" : leaf.path();
                facts.add(
                        field(values, component.name(), path, leaf.link(), Array.get(block.column(leaf.index()), row)));
            }
        }
    }

    private @Nullable Fact factOf(Bit bit) {
        Label label = bit.label;
        if (label != null) {
            return label.sort() == Label.Sort.STATE
                    ? new Fact("state", label.value(), label.value())
                    : new Fact(label.toString(), 1, Presence.PRESENT);
        }
        if (bit.marker != null && image.rules.isChecksummed(bit.marker)) {
            return new Fact(bit.marker.getSimpleName(), ValueHasher.SEEDS.get(bit.marker), Presence.PRESENT);
        }
        return bit.marker == null && bit.number == Bits.DETACHED ? new Fact("detachment", 1, Presence.PRESENT) : null;
    }

    private void addPlaceInFamily(List<Fact> facts, int slot) {
        int parent = image.hierarchy.parent(slot);
        int elder = Hierarchy.NONE;
        for (int child = parent == Hierarchy.NONE ? slot : image.hierarchy.firstChild(parent);
                child != slot;
                child = image.hierarchy.nextSibling(child)) {
            elder = child;
        }
        facts.add(link("parent", parent));
        facts.add(link("elder sibling", elder));
    }

    private Fact link(String name, int slot) {
        long entity = slot < 0 ? 0 : image.entityIn(slot);
        return new Fact(name, entity, entity);
    }

    private static Fact field(ValueHasher values, String owner, String path, boolean isLink, @Nullable Object value) {
        return new Fact(
                owner + "." + path,
                isLink && value instanceof Long link ? Links.cutIfLocal(link) : values.hash(value, owner, path),
                value);
    }

    /** The value of a fact that is either there or not. */
    enum Presence {
        PRESENT,
        ABSENT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
