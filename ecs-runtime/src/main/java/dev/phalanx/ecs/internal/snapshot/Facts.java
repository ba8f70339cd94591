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
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spells out what {@link Checksum} sums, for one entity or for the rest of an image. */
final class Facts {
    private final Image image;
    private final ValueHasher values;
    private final Int2IntOpenHashMap nameIndexes = new Int2IntOpenHashMap();

    /** By slot, for the families that have been looked at. */
    private final Int2IntOpenHashMap elderSiblings = new Int2IntOpenHashMap();

    Facts(Image image) {
        this.image = image;
        values = new ValueHasher(image.rules);
        nameIndexes.defaultReturnValue(-1);
        for (int i = 0; i < image.names.size(); i++) {
            nameIndexes.put(image.names.slot(i), i);
        }
    }

    static List<Fact> ofResource(ValueHasher values, Class<?> type, Object resource) {
        Form form = Form.of(resource.getClass());
        String owner = "resource " + type.getSimpleName();
        if (form == null || form.fields().isEmpty() || type != resource.getClass() || values.isCoded(resource)) {
            return List.of(new Fact(owner + ".value", values.hash(resource, owner, ""), values.stored(resource)));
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
        IntStream.range(0, image.resources.size())
                .boxed()
                .sorted(Comparator.comparing(image.resourceTypes::get, Inspector.BY_NAME))
                .forEach(index -> addResource(facts, image.resourceTypes.get(index), image.resources.get(index)));
        facts.add(new Fact("random generator", image.randomState, new Words(Long.toHexString(image.randomState))));
        facts.add(new Fact("step count", image.steps, image.steps));
        facts.add(new Fact("ids to come", Checksum.ofFutureIds(image.slots), describeFutureIds()));
        return facts;
    }

    /** Components by name, then the rest. */
    List<Fact> ofEntity(long entity) {
        long place = image.slots.findPlace(entity);
        TableImage table = image.tableAt(place);
        int row = Places.row(place);
        List<Fact> facts = new ArrayList<>();
        Arrays.stream(table.table.components)
                .filter(component -> Checksum.counts(image.rules, component, table.block(component), row))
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
            facts.add(relative("elder namesake", image.names.elder(index)));
        }
        return facts;
    }

    private void addResource(List<Fact> facts, Class<?> type, Object resource) {
        if (Checksum.counts(image.rules, type, resource)) {
            facts.add(presence("resource " + type.getSimpleName(), type));
            facts.addAll(ofResource(values, type, resource));
        }
    }

    private Words describeFutureIds() {
        StringJoiner free = new StringJoiner(", ", ", free: ", "").setEmptyValue("");
        for (int slot = image.slots.firstFree();
                slot >= 0 && free.length() <= Comparison.LONGEST_TEXT;
                slot = image.slots.freeAfter(slot)) {
            free.add(slot + " (generation " + image.slots.generationAt(slot) + ")");
        }
        return new Words(image.slots.used() + " slots" + free);
    }

    private void addComponent(List<Fact> facts, Component component, Block block, int row) {
        facts.add(presence(component.name(), component.layout.type()));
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
            return presence(bit.marker.getSimpleName(), bit.marker);
        }
        return bit.marker == null && bit.number == Bits.DETACHED ? new Fact("detachment", 1, Presence.PRESENT) : null;
    }

    private void addPlaceInFamily(List<Fact> facts, int slot) {
        int parent = image.hierarchy.parent(slot);
        if (parent != Hierarchy.NONE && !elderSiblings.containsKey(slot)) {
            int elder = Hierarchy.NONE;
            for (int child = image.hierarchy.firstChild(parent);
                    child != Hierarchy.NONE;
                    child = image.hierarchy.nextSibling(child)) {
                elderSiblings.put(child, elder);
                elder = child;
            }
        }
        facts.add(relative("parent", parent));
        facts.add(relative("elder sibling", elderSiblings.getOrDefault(slot, Hierarchy.NONE)));
    }

    private Fact relative(String name, int slot) {
        return link(name, slot < 0 ? 0 : image.entityIn(slot));
    }

    private static Fact link(String name, long entity) {
        return new Fact(name, entity, new Words(entity == 0 ? "none" : Ids.name(entity)));
    }

    private static Fact presence(String name, Class<?> type) {
        return new Fact(name, ValueHasher.SEEDS.get(type), Presence.PRESENT);
    }

    private static Fact field(ValueHasher values, String owner, String path, boolean isLink, @Nullable Object value) {
        return isLink && value instanceof Long link
                ? link(owner + "." + path, Links.cutIfLocal(link))
                : new Fact(owner + "." + path, values.hash(value, owner, path), values.stored(value));
    }

    /** A description, which is shown without a string's quotes. */
    private record Words(String text) {
        @Override
        public String toString() {
            return text;
        }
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
