package dev.phalanx.ecs.internal.snapshot;

import static dev.phalanx.internal.Identity.isSame;

import dev.phalanx.ecs.internal.store.Bit;
import dev.phalanx.ecs.internal.store.BitLabel;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.EntityPartition;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import dev.phalanx.ecs.internal.type.ColumnBlock;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts an image's entities back into the store. It notifies nobody. */
final class RowRestorer {
    private final Store store;

    /** The image's tags, flags and states that have lost their numbers since, with their new bits. */
    private Map<BitLabel, Bit> renumbered = Map.of();

    /** Fresh copies of the blocks that must not be shared, so that an image can be restored again. */
    private final IdentityHashMap<ColumnBlock, ColumnBlock> copies = new IdentityHashMap<>();

    RowRestorer(Store store) {
        this.store = store;
    }

    /** Does all that can fail, and changes nothing that a game can see. */
    void prepare(WorldImage image, SnapshotCopier copier) {
        forgetCopies();
        boolean numbered = true;
        for (int rank = 0; rank < image.tables.size(); rank++) {
            TableImage rows = image.tables.get(rank);
            rows.table.reserve(Math.max(0, rows.size - rows.table.size));
            for (int i = 0; i < rows.blocks.length; i++) {
                if (copier.concerns(rows.table.components[i])) {
                    ColumnBlock copy = new ColumnBlock(rows.table.components[i].layout, rows.size);
                    rows.blocks[i].copyTo(0, copy, 0, rows.size);
                    copier.copyRows(rows.table.components[i], copy, 0, rows.size);
                    copies.put(rows.blocks[i], copy);
                }
            }
            for (int i = 0; i < rows.bitCount(); i++) {
                numbered &= rows.bit(i).number != Bits.NEVER;
            }
        }
        store.ordinary.slots.reserve(image.slots.used());
        renumbered = numbered ? Map.of() : renumber(image);
    }

    /** No ordinary entity may have a local child. */
    void restore(WorldImage image) {
        EntityPartition partition = store.ordinary;
        int sameRanks = countSameRanks(partition, image);
        for (int rank = partition.occupied.next(0); rank >= 0; rank = partition.occupied.next(rank + 1)) {
            Table table = partition.ranked(rank);
            TableImage rows = image.find(table);
            table.truncate(rank < sameRanks && rows != null ? Math.min(table.size, rows.size) : 0);
        }
        partition.unrankFrom(sameRanks);
        for (int rank = sameRanks; rank < image.rankedCount; rank++) {
            partition.rank(image.order[rank]);
        }
        for (int i = 0; i < image.tables.size(); i++) {
            refill(image.tables.get(i));
        }
        partition.slots.copyFrom(image.slots);
        store.hierarchy.restore(image.hierarchy);
        store.states.copyFrom(image.states, false);
        store.names.restore(image.names);
        forgetCopies();
    }

    private static int countSameRanks(EntityPartition partition, WorldImage image) {
        int most = Math.min(partition.rankedCount(), image.rankedCount);
        int same = isSame(partition.order(), image.order) ? most : 0;
        while (same < most && partition.ranked(same) == image.order[same]) {
            same++;
        }
        return same;
    }

    private void refill(TableImage rows) {
        Table table = rows.table;
        System.arraycopy(rows.entities, 0, table.entities, 0, rows.size);
        for (int i = 0; i < rows.blocks.length; i++) {
            (copies.isEmpty() ? rows.blocks[i] : copies.getOrDefault(rows.blocks[i], rows.blocks[i]))
                    .copyTo(0, table.blocks[i], 0, rows.size);
        }
        table.bits.clearFrom(0);
        for (int i = 0; i < rows.bitCount(); i++) {
            Bit bit = rows.bit(i);
            table.bits
                    .column((bit.label == null ? bit : renumbered.getOrDefault(bit.label, bit)).number)
                    .addAll(rows.rowsOf(i));
        }
        if (rows.size > table.size) {
            table.commit(rows.size - table.size);
        }
    }

    private Map<BitLabel, Bit> renumber(WorldImage image) {
        BitLabel[] labels = image.tables.stream()
                .flatMap(rows -> IntStream.range(0, rows.bitCount()).mapToObj(rows::bit))
                .flatMap(bit -> Stream.ofNullable(bit.label))
                .distinct()
                .toArray(BitLabel[]::new);
        return Arrays.stream(store.bits.use(labels)).collect(Collectors.toMap(bit -> bit.label, bit -> bit));
    }

    private void forgetCopies() {
        if (!copies.isEmpty()) {
            copies.clear();
        }
    }
}
