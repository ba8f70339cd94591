package dev.phalanx.tiles.internal.cells;

import dev.phalanx.ecs.CodedBy;
import dev.phalanx.ecs.OutsideChecksum;
import dev.phalanx.ecs.Shared;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that a game has changed in one map, as an immutable value. Checksums leave it out and take its {@link #digest},
 * so they cost the same however much has changed.
 */
@Shared
@OutsideChecksum
@CodedBy(ChangeSetCodec.class)
public final class ChangeSet {
    /** In the place of a cell that is as the file has it. No map has a tile of this number. */
    public static final int UNCHANGED = -1;

    public static final CellTree NO_CELLS = new CellTree(UNCHANGED);
    public static final ChangeSet NONE = new ChangeSet(new int[0], new CellTree[0], TileNumbering.NONE);

    /** The key of a tree that holds no tiles, but a mark for the id of each object that has become an entity. */
    private static final int OBJECTS = 0;

    /** The keys of the layers that have changes, ascending. */
    final int[] layers;

    final CellTree[] trees;
    final TileNumbering numbering;

    /** The last result of {@link #numberedBy}. Threads may race for it, since its fields are final. */
    private @Nullable ChangeSet renumbered;

    ChangeSet(int[] layers, CellTree[] trees, TileNumbering numbering) {
        this.layers = layers;
        this.trees = trees;
        this.numbering = numbering;
    }

    public CellTree of(int layer) {
        int index = Arrays.binarySearch(layers, layer);
        return index < 0 ? NO_CELLS : trees[index];
    }

    /** The same changes, with the numbers that their tiles have in a map that may have been edited since. */
    @SuppressWarnings("ReferenceEquality") // a mismatch only takes the slower way
    public ChangeSet numberedBy(TileNumbering present, IntPredicate hasTile) {
        if (numbering == present || layers.length == 0) {
            return this;
        }
        ChangeSet known = renumbered;
        if (known == null || known.numbering != present) {
            known = new ChangeSet(layers, converted(numbering.conversionTo(present, hasTile)), present);
            renumbered = known;
        }
        return known;
    }

    /** A copy with other changes for one layer. All its tiles must be numbered as {@code present} says. */
    public ChangeSet with(int layer, CellTree cells, TileNumbering present) {
        int found = Arrays.binarySearch(layers, layer);
        int at = found >= 0 ? found : -found - 1;
        int after = found >= 0 ? at + 1 : at;
        int kept = cells.count > 0 ? 1 : 0;
        int[] newLayers = new int[at + kept + layers.length - after];
        CellTree[] newTrees = new CellTree[newLayers.length];
        for (int i = 0; i < newLayers.length; i++) {
            boolean isNew = i == at && kept == 1;
            int old = i < at ? i : i - at - kept + after;
            newLayers[i] = isNew ? layer : layers[old];
            newTrees[i] = isNew ? cells : trees[old];
        }
        return newLayers.length == 0 ? NONE : new ChangeSet(newLayers, newTrees, present);
    }

    public boolean isSpawned(int object) {
        return of(OBJECTS).get(object % CellTree.REACH, object / CellTree.REACH) != UNCHANGED;
    }

    /** A copy in which an object has become an entity. */
    public ChangeSet withSpawned(int object) {
        CellTree.Editor marks = of(OBJECTS).edit();
        marks.set(object % CellTree.REACH, object / CellTree.REACH, 0);
        return with(OBJECTS, marks.build(), numbering);
    }

    public long cellCount() {
        return Arrays.stream(trees).mapToLong(tree -> tree.count).sum() - objectCount();
    }

    public long objectCount() {
        return of(OBJECTS).count;
    }

    public long digest() {
        long sum = 0;
        for (int i = 0; i < layers.length; i++) {
            sum += CellTree.scramble(CellTree.scramble(trees[i].digest + trees[i].count) + layers[i]);
        }
        return sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChangeSet that
                && Arrays.equals(layers, that.layers)
                && Arrays.equals(trees, that.trees)
                && (numbering.equals(that.numbering) || cellCount() == 0);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(digest());
    }

    @Override
    public String toString() {
        return cellCount() + " changed cells, " + objectCount() + " spawned objects";
    }

    private CellTree[] converted(IntUnaryOperator conversion) {
        CellTree[] converted = new CellTree[trees.length];
        for (int i = 0; i < trees.length; i++) {
            CellTree.Editor cells = trees[i].edit();
            if (layers[i] != OBJECTS) {
                trees[i].forEach((column, row, cell) -> cells.set(column, row, conversion.applyAsInt(cell)));
            }
            converted[i] = cells.build();
        }
        return converted;
    }
}
