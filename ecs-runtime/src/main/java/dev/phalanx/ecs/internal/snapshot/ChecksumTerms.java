package dev.phalanx.ecs.internal.snapshot;

import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.index.PackedPlaces;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.EntityDescriber;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.LeafField;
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

/**
 * Spells out what {@link Checksum} sums, for one entity or for the rest of an image. It repeats that walk, because
 * making these objects would slow every checksum down.
 */
final class ChecksumTerms {
    private final WorldImage image;
    private final ValueHasher values;
    private final Int2IntOpenHashMap nameIndexes = new Int2IntOpenHashMap();

    /** By slot, for the families that have been looked at. */
    private final Int2IntOpenHashMap elderSiblings = new Int2IntOpenHashMap();

    ChecksumTerms(WorldImage image) {
        this.image = image;
        values = new ValueHasher(image.rules);
        nameIndexes.defaultReturnValue(-1);
        for (int i = 0; i < image.names.size(); i++) {
            nameIndexes.put(image.names.slot(i), i);
        }
    }

    static List<ChecksumTerm> ofResource(ValueHasher values, Class<?> type, Object resource) {
        Form form = Form.of(resource.getClass());
        String owner = "resource " + type.getSimpleName();
        if (form == null || form.fields().isEmpty() || type != resource.getClass() || values.isCoded(resource)) {
            return List.of(
                    new ChecksumTerm(owner + ".value", values.hash(resource, owner, ""), values.stored(resource)));
        }
        @Nullable Object[] parts = form.takeApart(resource);
        List<ChecksumTerm> terms = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            Form.Field field = form.fields().get(i);
            terms.add(field(values, owner, field.name(), field.isLink(), parts[i]));
        }
        return terms;
    }

    List<ChecksumTerm> ofWorld() {
        List<ChecksumTerm> terms = new ArrayList<>();
        IntStream.range(0, image.resources.size())
                .boxed()
                .sorted(Comparator.comparing(image.resourceTypes::get, EntityDescriber.BY_NAME))
                .forEach(index -> addResource(terms, image.resourceTypes.get(index), image.resources.get(index)));
        terms.add(new ChecksumTerm(
                "random generator", image.randomState, new Words(Long.toHexString(image.randomState))));
        terms.add(new ChecksumTerm("step count", image.steps, image.steps));
        terms.add(new ChecksumTerm("ids to come", Checksum.ofFutureIds(image.slots), describeFutureIds()));
        return terms;
    }

    /** Components by name, then the rest. */
    List<ChecksumTerm> ofEntity(long entity) {
        long place = image.slots.findPlace(entity);
        TableImage table = image.tableAt(place);
        int row = PackedPlaces.row(place);
        List<ChecksumTerm> terms = new ArrayList<>();
        Arrays.stream(table.table.components)
                .filter(component -> Checksum.counts(image.rules, component, table.block(component), row))
                .sorted(Comparator.comparing(component -> component.layout.type(), EntityDescriber.BY_NAME))
                .forEach(component -> addComponent(terms, component, table.block(component), row));
        IntStream.range(0, table.bitCount())
                .filter(index -> table.rowsOf(index).get(row))
                .mapToObj(index -> termOf(table.bit(index)))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(ChecksumTerm::name))
                .forEach(terms::add);
        if (!table.hasBit(Bits.HAS_STATE, row)) {
            terms.add(new ChecksumTerm("state", 0, 0));
        }
        addPlaceInFamily(terms, Ids.slot(entity));
        int index = nameIndexes.get(Ids.slot(entity));
        if (index >= 0) {
            terms.add(new ChecksumTerm("name", Hashes.of(image.names.name(index)), image.names.name(index)));
            terms.add(relative("elder namesake", image.names.elder(index)));
        }
        return terms;
    }

    private void addResource(List<ChecksumTerm> terms, Class<?> type, Object resource) {
        if (image.rules.isChecksummed(type, resource)) {
            terms.add(presence("resource " + type.getSimpleName(), type));
            terms.addAll(ofResource(values, type, resource));
        }
    }

    private Words describeFutureIds() {
        StringJoiner free = new StringJoiner(", ", ", free: ", "").setEmptyValue("");
        for (int slot = image.slots.firstFree();
                slot >= 0 && free.length() <= ImageComparison.LONGEST_TEXT;
                slot = image.slots.freeAfter(slot)) {
            free.add(slot + " (generation " + image.slots.generationAt(slot) + ")");
        }
        return new Words(image.slots.used() + " slots" + free);
    }

    private void addComponent(List<ChecksumTerm> terms, Component component, ColumnBlock block, int row) {
        terms.add(presence(component.name(), component.layout.type()));
        for (LeafField leaf : component.layout.leaves()) {
            if (Checksum.counts(image.rules, leaf)) {
                String path = leaf.path().isEmpty() ? "value" : leaf.path();
                terms.add(
                        field(values, component.name(), path, leaf.link(), Array.get(block.column(leaf.index()), row)));
            }
        }
    }

    private @Nullable ChecksumTerm termOf(Bit bit) {
        BitLabel label = bit.label;
        if (label != null) {
            return label.sort() == BitLabel.Sort.STATE
                    ? new ChecksumTerm("state", label.value(), label.value())
                    : new ChecksumTerm(label.toString(), 1, Presence.PRESENT);
        }
        if (bit.marker != null && image.rules.isChecksummed(bit.marker)) {
            return presence(bit.marker.getSimpleName(), bit.marker);
        }
        return bit.marker == null && bit.number == Bits.DETACHED
                ? new ChecksumTerm("detachment", 1, Presence.PRESENT)
                : null;
    }

    private void addPlaceInFamily(List<ChecksumTerm> terms, int slot) {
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
        terms.add(relative("parent", parent));
        terms.add(relative("elder sibling", elderSiblings.getOrDefault(slot, Hierarchy.NONE)));
    }

    private ChecksumTerm relative(String name, int slot) {
        return link(name, slot < 0 ? 0 : image.entityIn(slot));
    }

    private static ChecksumTerm link(String name, long entity) {
        return new ChecksumTerm(name, entity, new Words(entity == 0 ? "none" : Ids.name(entity)));
    }

    private static ChecksumTerm presence(String name, Class<?> type) {
        return new ChecksumTerm(name, ValueHasher.SEEDS.get(type), Presence.PRESENT);
    }

    private static ChecksumTerm field(
            ValueHasher values, String owner, String path, boolean isLink, @Nullable Object value) {
        return isLink && value instanceof Long link
                ? link(owner + "." + path, LinkRemapper.cutIfLocal(link))
                : new ChecksumTerm(owner + "." + path, values.hash(value, owner, path), values.stored(value));
    }

    /** A description, which is shown without a string's quotes. */
    private record Words(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    /** The value of a term that is either there or not. */
    enum Presence {
        PRESENT,
        ABSENT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
