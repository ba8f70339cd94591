package dev.phalanx.ecs.internal.compiled;

import dev.phalanx.ecs.internal.query.GapRows;
import dev.phalanx.ecs.internal.query.RowWalk;
import dev.phalanx.ecs.internal.store.Component;
import dev.phalanx.ecs.internal.type.ArrayKind;
import dev.phalanx.ecs.internal.type.ComponentLayout;
import dev.phalanx.ecs.internal.type.LeafField;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs a loop over a whole range from which its aspect excludes a few rows, since picking rows by a mask costs more
 * than a short body does. The loop runs over the gaps too, and their values are put back afterwards. One that has
 * branches and writes many columns skips them instead. This is only for a body that cannot throw, has no inner
 * loop, and does nothing but read and write the numbers of its own row, so that nobody can tell.
 */
public final class GapCrossing {
    /** A column that the loop writes: a field's or, without a leaf, the component's marks. */
    public record Written(ComponentLayout layout, @Nullable LeafField leaf) {
        ArrayKind kind() {
            return leaf == null ? ArrayKind.BYTE : leaf.kind();
        }

        @Nullable
        Object in(RowWalk walk) {
            Component component = LoopSupport.component(walk, layout.serial);
            return leaf == null
                    ? walk.table().marks(component.markNumber())
                    : LoopSupport.column(component.columnsByTable(leaf.index()), walk.tableId());
        }
    }

    /** What a row saves by being in a range, where listing a gap costs 2 and keeping one of its values 1. */
    private static final float GAIN_IF_VECTORISED = 1.5f;

    private static final float GAIN_WITH_BRANCHES = 0.5f;

    /** Scattered gaps are each a mispredicted branch, and more than this share of them cost what the range saves. */
    private static final float MOST_SKIPPED = 0.125f;

    private final CompiledLoop overRanges;
    private final Written[] columns;
    private final float mostGaps;

    private GapCrossing(CompiledLoop overRanges, Set<Written> columns, float mostGaps) {
        this.overRanges = overRanges;
        this.columns = columns.toArray(Written[]::new);
        this.mostGaps = mostGaps;
    }

    /** For a loop that passes over the gaps. */
    public static GapCrossing skipping(CompiledLoop overRanges) {
        return new GapCrossing(overRanges, Set.of(), MOST_SKIPPED);
    }

    /** For a loop that writes these columns in the gaps too. */
    public static GapCrossing puttingBack(CompiledLoop overRanges, Set<Written> columns, boolean hasBranches) {
        return new GapCrossing(overRanges, columns, mostPutBack(columns, hasBranches));
    }

    /** Whether the loop should pass over the gaps. That is a branch, so it is not for one that can be vectorised. */
    public static boolean skips(Set<Written> columns, boolean hasBranches) {
        return hasBranches && mostPutBack(columns, true) < MOST_SKIPPED;
    }

    private static float mostPutBack(Set<Written> columns, boolean hasBranches) {
        return (hasBranches ? GAIN_WITH_BRANCHES : GAIN_IF_VECTORISED) / (2 + columns.size());
    }

    /** Visits the rest of the walk's table, if it has few enough gaps. */
    public void tryTable(RowWalk walk, Object body) {
        if (walk.table().hasPendingEdits || !walk.hasFewGaps(mostGaps) || !overRanges.fits(walk, body)) {
            return;
        }
        for (int table = walk.tableId(); walk.hasNext() && walk.tableId() == table; ) {
            GapRows gaps = walk.takeAcrossGaps();
            for (int i = 0; i < columns.length; i++) {
                Object column = columns[i].in(walk);
                if (column != null) {
                    gaps.keep(i, columns[i].kind(), column);
                }
            }
            try {
                overRanges.run(walk, body);
            } finally {
                putBack(gaps, walk);
            }
        }
    }

    private void putBack(GapRows gaps, RowWalk walk) {
        for (int i = 0; i < columns.length; i++) {
            Object column = columns[i].in(walk);
            if (column != null) {
                gaps.putBack(i, columns[i].kind(), column);
            }
        }
    }
}
