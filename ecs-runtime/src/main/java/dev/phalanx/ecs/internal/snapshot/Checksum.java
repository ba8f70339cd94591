package dev.phalanx.ecs.internal.snapshot;

import static dev.phalanx.internal.Identity.isSame;

import dev.phalanx.ecs.internal.index.BitColumn;
import dev.phalanx.ecs.internal.index.EntitySlots;
import dev.phalanx.ecs.internal.index.Hierarchy;
import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ArrayKind;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import dev.phalanx.ecs.internal.type.LeafField;
import dev.phalanx.ecs.internal.value.TypePolicy;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sums one hash for each term about each entity. A sum has no order, so a component that is left out does not show
 * through the table that it has moved its entity to. {@link ChecksumTerms} lists the same terms, and must be kept in
 * step with it.
 */
final class Checksum {
    private static final int RUN = 256;
    private static final long ALIVE = Hashes.of("alive");
    private static final long DETACHED = Hashes.of("detached");
    private static final long CHILDREN = Hashes.of("children");
    private static final long NAME = Hashes.of("name");
    private static final long WORLD = Hashes.of("world");

    private final WorldImage image;
    private final ValueHasher values;
    private final long[] hashes = new long[RUN];
    private long @Nullable [] bySlot;
    private long sum;

    Checksum(WorldImage image) {
        this.image = image;
        values = new ValueHasher(image.rules);
    }

    static boolean counts(TypePolicy rules, LeafField leaf) {
        for (int i = 0; i < leaf.within().size(); i++) {
            if (!rules.isChecksummed(leaf.within().get(i))) {
                return false;
            }
        }
        return true;
    }

    /** A component that is held under a supertype is left out if its own class is. */
    static boolean counts(TypePolicy rules, Component component, ColumnBlock block, int row) {
        Class<?> type = component.layout.type();
        return rules.isChecksummed(type)
                && (type.isRecord() || rules.isChecksummed(((Object[]) block.column(0))[row].getClass()));
    }

    /** The free slots with their generations, in order, and how many slots there are. */
    static long ofFutureIds(EntitySlots slots) {
        long hash = Hashes.mix(WORLD, slots.used());
        for (int slot = slots.firstFree(); slot >= 0; slot = slots.freeAfter(slot)) {
            hash = Hashes.mix(hash, Ids.of(slots.generationAt(slot), slot));
        }
        return hash;
    }

    /** {@code shares}, if given, gets each entity's part of the sum, by slot. */
    long compute(long @Nullable [] shares) {
        bySlot = shares;
        sum = Hashes.finish(Hashes.mix(Hashes.mix(ofFutureIds(image.slots), image.steps), image.randomState));
        for (int i = 0; i < image.tables.size(); i++) {
            addTable(image.tables.get(i));
        }
        addFamilies();
        for (int i = 0; i < image.names.size(); i++) {
            long term = Hashes.mix(Hashes.mix(NAME, image.names.name(i)), image.names.elder(i));
            add(image.entityIn(image.names.slot(i)), term);
        }
        for (int i = 0; i < image.resources.size(); i++) {
            Class<?> type = image.resourceTypes.get(i);
            if (image.rules.isChecksummed(type, image.resources.get(i))) {
                sum += Hashes.finish(
                        Hashes.mix(ValueHasher.SEEDS.get(type), hashResource(values, type, image.resources.get(i))));
            }
        }
        return sum;
    }

    /** Goes field by field, so that an error can name the field. */
    private static long hashResource(ValueHasher values, Class<?> type, Object resource) {
        // A lambda's class has another name in each run, and the hash of a value that is no record tells its class.
        long hash = ValueHasher.SEEDS.get(resource instanceof Record ? resource.getClass() : type);
        for (ChecksumTerm term : ChecksumTerms.ofResource(values, type, resource)) {
            hash = Hashes.mix(hash, term.hash());
        }
        return hash;
    }

    private void addTable(TableImage table) {
        for (int row = 0; row < table.size; row++) {
            add(table.entities[row], ALIVE);
        }
        for (int i = 0; i < table.blocks.length; i++) {
            Component component = table.table.components[i];
            for (int from = 0; from < table.size && image.rules.isChecksummed(component.layout.type()); from += RUN) {
                addRun(component, table.blocks[i], table.entities, from, Math.min(RUN, table.size - from));
            }
        }
        for (int i = 0; i < table.bitCount(); i++) {
            long seed = seedOf(table.bit(i));
            BitColumn rows = table.rowsOf(i);
            for (int row = seed == 0 ? -1 : rows.next(0); row >= 0; row = rows.next(row + 1)) {
                add(table.entities[row], seed);
            }
        }
    }

    /** 0 for a bit that does not count. */
    private long seedOf(Bit bit) {
        BitLabel label = bit.label;
        if (label != null) {
            return Hashes.mix(Hashes.mix(Hashes.of(label.sort().name()), label.text()), label.value());
        }
        if (bit.marker != null) {
            return image.rules.isChecksummed(bit.marker) ? ValueHasher.SEEDS.get(bit.marker) : 0;
        }
        return bit.number == Bits.DETACHED ? DETACHED : 0;
    }

    private void addRun(Component component, ColumnBlock block, long[] entities, int from, int count) {
        Arrays.fill(hashes, 0, count, ValueHasher.SEEDS.get(component.layout.type()));
        List<LeafField> leaves = component.layout.leaves();
        for (int i = 0; i < leaves.size(); i++) {
            LeafField leaf = leaves.get(i);
            if (!counts(image.rules, leaf)) {
                continue;
            }
            if (leaf.link()) {
                mixLinks((long[]) block.column(i), from, count);
            } else if (leaf.kind() == ArrayKind.REFERENCE) {
                mixObjects(component, leaf, (Object[]) block.column(i), from, count);
            } else {
                Hashes.mixRows(hashes, leaf.kind(), block.column(i), from, count);
            }
        }
        boolean allCount = component.layout.type().isRecord();
        for (int i = 0; i < count; i++) {
            if (allCount || counts(image.rules, component, block, from + i)) {
                add(entities[from + i], hashes[i]);
            }
        }
    }

    private void mixLinks(long[] links, int from, int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = Hashes.mix(hashes[i], LinkRemapper.cutIfLocal(links[from + i]));
        }
    }

    private void mixObjects(Component component, LeafField leaf, @Nullable Object[] objects, int from, int count) {
        long hash = 0;
        for (int i = 0; i < count; i++) {
            // Neighbours from one template share their objects.
            if (i == 0 || !isSame(objects[from + i], objects[from + i - 1])) {
                hash = values.hash(objects[from + i], component.name(), leaf.path());
            }
            hashes[i] = Hashes.mix(hashes[i], hash);
        }
    }

    private void addFamilies() {
        Hierarchy links = image.hierarchy;
        for (int parent = 0; parent < links.parentsEnd(); parent++) {
            int elder = Hierarchy.NONE;
            for (int child = links.skipLocal(links.firstChild(parent));
                    child != Hierarchy.NONE;
                    child = links.skipLocal(links.nextSibling(child))) {
                add(image.entityIn(child), Hashes.mix(Hashes.mix(CHILDREN, image.entityIn(parent)), elder));
                elder = child;
            }
        }
    }

    private void add(long entity, long term) {
        long hash = Hashes.finish(Hashes.mix(term, entity));
        sum += hash;
        if (bySlot != null) {
            bySlot[Ids.slot(entity)] += hash;
        }
    }
}
