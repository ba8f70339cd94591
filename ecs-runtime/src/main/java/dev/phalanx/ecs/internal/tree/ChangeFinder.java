package dev.phalanx.ecs.internal.tree;

import dev.phalanx.ecs.internal.index.Ids;
import dev.phalanx.ecs.internal.store.Bits;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.store.OpenFastPaths;
import dev.phalanx.ecs.internal.store.Store;
import dev.phalanx.ecs.internal.store.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the members of trees whose value of one component may have changed, by comparing its columns with copies of
 * them. Unlike a watch, that costs a writer nothing, and it sees writes to raw columns too.
 */
public final class ChangeFinder {
    /** With more rows than this for each member, it is faster to read all members by id. */
    private static final int MOST_ROWS_A_MEMBER = 4;

    /** As a consumer, it gets a slot whose entity, if it has one, is to be looked up. */
    public interface Changes extends IntConsumer {
        /** Some rows of a table that have changed. If one is waiting to move, its slot is reported afterwards. */
        void changed(long[] entities, float[][] columns, int[] rows, int count);
    }

    /** The most rows in one report. */
    public static final int BATCH = 128;

    private final Store store;
    private final Component component;

    /** The slots whose rows were waiting to move at the last search, so that the copies say nothing about them. */
    private final IntArrayList unsettled = new IntArrayList();

    private final int[] batch = new int[BATCH];

    private @Nullable ColumnCopy[] copies = new ColumnCopy[0];

    public ChangeFinder(Store store, Component component) {
        this.store = store;
        this.component = component;
    }

    /** Whether a search is faster than reading this many members. */
    public boolean paysFor(int members) {
        if (!OpenFastPaths.ENABLED || members == 0) {
            return false;
        }
        long rows = 0;
        for (int id = 0; id < store.tables.idCount(); id++) {
            rows += mayHaveMembers(id) ? store.tables.get(id).size : 0;
        }
        return rows <= (long) MOST_ROWS_A_MEMBER * members;
    }

    /** Whether there was a search since {@link #forget}. If not, the next one cannot report what has gone. */
    public boolean remembers() {
        return copies.length > 0;
    }

    /** Makes the copies that the next search compares with, and reports nothing. */
    public void remember() {
        search(new Changes() {
            @Override
            public void accept(int slot) {}

            @Override
            public void changed(long[] entities, float[][] columns, int[] rows, int count) {}
        });
    }

    public void forget() {
        if (remembers()) {
            copies = new ColumnCopy[0];
            unsettled.clear();
        }
    }

    /** Reports each member that has changed since the last search. It may report others, and one more than once. */
    public void search(Changes changed) {
        if (copies.length < store.tables.idCount()) {
            copies = Arrays.copyOf(copies, store.tables.idCount());
        }
        for (int id = 0; id < copies.length; id++) {
            ColumnCopy copy = copies[id];
            if (mayHaveMembers(id)) {
                copy = copy != null
                        ? copy
                        : new ColumnCopy(component.layout.leaves().size());
                copies[id] = copy;
                copy.compare(store.tables.get(id), component.block(id).floatColumns(), batch, changed);
            } else if (copy != null) {
                copy.resize(0, changed);
            }
        }
        unsettled.forEach(changed);
        unsettled.clear();
        for (int i = 0; i < store.editedTables.size(); i++) {
            listUnsettled(store.editedTables.get(i));
        }
        unsettled.forEach(changed);
    }

    private void listUnsettled(Table table) {
        for (int row = table.pending.nextTouched(0, table.size);
                row < table.size;
                row = table.pending.nextTouched(row + 1, table.size)) {
            unsettled.add(Ids.slot(table.entities[row]));
        }
    }

    /** Parents and children are among the rows that need a full destroy. Staged values have a block but no table. */
    private boolean mayHaveMembers(int id) {
        Table table = component.findBlock(id) == null ? null : store.tables.get(id);
        return table != null && table.bits.find(Bits.NEEDS_FULL_DESTROY) != null;
    }
}
