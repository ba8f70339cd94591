package dev.phalanx.spatial;

import dev.phalanx.ecs.Mapper;
import dev.phalanx.ecs.TreePass;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The world matrix of every entity that is in a tree, as of the last pass, and the transforms that went into it. */
final class TreeMatrices implements TreePass.Derivation {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int ROTATION = 2;
    private static final int SCALE_X = 3;
    private static final int SCALE_Y = 4;
    private static final int COS = 5;
    private static final int SIN = 6;

    /** 1 if the node has a transform, and else 0. */
    private static final int PRESENT = 7;

    private static final int SIZE = 8;

    final TreePass pass;
    final MatrixArray matrices = new MatrixArray(1);

    private final TransformReader own;

    private final IntArrayList turned = new IntArrayList();
    private float[] transforms = new float[0];

    TreeMatrices(Mapper<Transform> mapper, WorldTransforms.@Nullable Adjustment adjustment) {
        pass = new TreePass(mapper, this);
        own = new TransformReader(adjustment);
    }

    @Override
    public void reserve(int end) {
        if (end > transforms.length / SIZE) {
            int capacity = end + end / 4;
            matrices.resize(capacity);
            transforms = Arrays.copyOf(transforms, capacity * SIZE);
        }
    }

    @Override
    public boolean read(int node, long entity, float @Nullable [][] columns, int row) {
        float[] all = transforms;
        int at = node * SIZE;
        boolean had = all[at + PRESENT] > 0;
        if (columns == null) {
            all[at + PRESENT] = 0;
            return had;
        }
        own.read(entity, columns, row);
        if (!had || differ(all[at + ROTATION], own.rotation)) {
            turned.add(at);
        } else if (!differ(all[at + X], own.x)
                && !differ(all[at + Y], own.y)
                && !differ(all[at + SCALE_X], own.scaleX)
                && !differ(all[at + SCALE_Y], own.scaleY)) {
            return false;
        }
        all[at + X] = own.x;
        all[at + Y] = own.y;
        all[at + ROTATION] = own.rotation;
        all[at + SCALE_X] = own.scaleX;
        all[at + SCALE_Y] = own.scaleY;
        all[at + PRESENT] = 1;
        return true;
    }

    /** It adjusts nothing, because a pass reads every node while its adjustment is active. */
    @Override
    public void readChanged(int[] nodes, int[] rows, int count, long[] entities, float[][] columns) {

        float[] all = transforms;
        float[] xs = columns[X];
        float[] ys = columns[Y];
        float[] rotations = columns[ROTATION];
        float[] scaleXs = columns[SCALE_X];
        float[] scaleYs = columns[SCALE_Y];
        for (int i = 0; i < count; i++) {
            int at = nodes[i] * SIZE;
            int row = rows[i];
            all[at + X] = xs[row];
            all[at + Y] = ys[row];
            all[at + SCALE_X] = scaleXs[row];
            all[at + SCALE_Y] = scaleYs[row];
        }
        for (int i = 0; i < count; i++) {
            int at = nodes[i] * SIZE;
            float angle = rotations[rows[i]];
            if (all[at + PRESENT] == 0 || differ(all[at + ROTATION], angle)) {
                long rotation = Rotations.of(angle);
                all[at + ROTATION] = angle;
                all[at + COS] = Rotations.cos(rotation);
                all[at + SIN] = Rotations.sin(rotation);
                all[at + PRESENT] = 1;
            }
        }
    }

    /** In a loop of their own, the processor works on several rotations at once. */
    @Override
    public void allRead() {
        float[] all = transforms;
        int[] starts = turned.elements();
        for (int i = 0, count = turned.size(); i < count; i++) {
            int at = starts[i];
            long rotation = Rotations.of(all[at + ROTATION]);
            all[at + COS] = Rotations.cos(rotation);
            all[at + SIN] = Rotations.sin(rotation);
        }
        turned.clear();
    }

    @Override
    public void derive(int node, int parent) {
        float[] all = transforms;
        int at = node * SIZE;
        if (all[at + PRESENT] > 0) {
            matrices.compose(
                    node,
                    parent,
                    all[at + X],
                    all[at + Y],
                    all[at + COS],
                    all[at + SIN],
                    all[at + SCALE_X],
                    all[at + SCALE_Y]);
        } else {
            matrices.copy(node, parent);
        }
    }

    @Override
    public void trim() {
        matrices.resize(1);
        transforms = new float[0];
        turned.clear();
        turned.trim();
    }

    /** By their bits, so that the sign of a zero counts and a NaN equals itself. */
    private static boolean differ(float a, float b) {
        return Float.floatToRawIntBits(a) != Float.floatToRawIntBits(b);
    }
}
