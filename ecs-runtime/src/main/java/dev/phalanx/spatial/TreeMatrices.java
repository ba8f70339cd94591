package dev.phalanx.spatial;

import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.TreePass;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The world matrix of every entity that is in a tree, as of the last pass, and the transforms that went into it. */
final class TreeMatrices implements TreePass.Derivation {
    // A node's transform, as bits, so that a change of a zero's sign counts and a NaN equals itself.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int ROTATION = 2;
    private static final int SCALE_X = 3;
    private static final int SCALE_Y = 4;
    private static final int PRESENT = 5;
    private static final int SIZE = 6;

    final TreePass pass;
    final MatrixArray matrices = new MatrixArray(1);

    private final TransformReader own;
    private final IntArrayList turned = new IntArrayList();
    private int[] transforms = new int[0];
    private long[] rotations = new long[0];

    TreeMatrices(Mapper<Transform> mapper, WorldTransforms.@Nullable Adjustment adjustment) {
        pass = new TreePass(mapper, this);
        own = new TransformReader(adjustment);
    }

    @Override
    public void reserve(int end) {
        int before = rotations.length;
        if (end > before) {
            int capacity = end + end / 4;
            matrices.resize(capacity);
            transforms = Arrays.copyOf(transforms, capacity * SIZE);
            rotations = Arrays.copyOf(rotations, capacity);
            Arrays.fill(rotations, before, capacity, Rotations.NONE);
        }
    }

    @Override
    public boolean read(int node, long entity, float @Nullable [][] columns, int row) {
        int[] bits = transforms;
        int at = node * SIZE;
        if (columns == null) {
            return replace(bits, at + PRESENT, 0) != 0;
        }
        own.read(entity, columns, row);
        int turn = replace(bits, at + ROTATION, own.rotation);
        if (turn != 0) {
            turned.add(node);
        }
        return (turn
                        | replace(bits, at + X, own.x)
                        | replace(bits, at + Y, own.y)
                        | replace(bits, at + SCALE_X, own.scaleX)
                        | replace(bits, at + SCALE_Y, own.scaleY)
                        | replace(bits, at + PRESENT, 1))
                != 0;
    }

    /** In a loop of their own, the processor works on several rotations at once. */
    @Override
    public void allRead() {
        int[] nodes = turned.elements();
        for (int i = 0; i < turned.size(); i++) {
            rotations[nodes[i]] = Rotations.of(Float.intBitsToFloat(transforms[nodes[i] * SIZE + ROTATION]));
        }
        turned.clear();
    }

    @Override
    public void derive(int node, int parent) {
        int[] bits = transforms;
        int at = node * SIZE;
        if (bits[at + PRESENT] == 0) {
            matrices.copy(node, parent);
            return;
        }
        matrices.compose(
                node,
                parent,
                Float.intBitsToFloat(bits[at + X]),
                Float.intBitsToFloat(bits[at + Y]),
                rotations[node],
                Float.intBitsToFloat(bits[at + SCALE_X]),
                Float.intBitsToFloat(bits[at + SCALE_Y]));
    }

    /** Returns the bits that have changed. */
    private static int replace(int[] bits, int at, float value) {
        int before = bits[at];
        bits[at] = Float.floatToRawIntBits(value);
        return before ^ Float.floatToRawIntBits(value);
    }
}
