package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.pose.ColumnRanges;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import java.util.Arrays;

/**
 * Picks the sprites of a block that may meet their layer's box, by their transforms and one bound on the size of all.
 * It takes no branch for a row, since half of them may be off the screen.
 *
 * <p>It leaves out only what placing would cull. So it picks children and odd positions, and all rows of a block
 * with any other odd number.
 */
final class SpriteCuller {
    /** Sums of a few such numbers are finite. */
    static final float HUGE = 1e30f;

    /** For rounding. */
    private static final float ROOM = 1.001f;

    /** Leaping from mark to mark is faster than testing each row if at most one in so many has one. */
    private static final int ROWS_A_LEAP = 32;

    private static final float[] UNMARKED = new float[SpriteBlock.ROWS];

    private final World world;
    private final PoseWindow poses;
    private final CullBox near = new CullBox();
    /** By the block's rows: zero for a sprite that is left out. */
    private final float[] marks = new float[SpriteBlock.ROWS];

    private final float[] depths = new float[SpriteBlock.ROWS];
    private final char[] marked = new char[SpriteBlock.ROWS];
    // No sprite gets farther from the x and y in its transform than this plus, if the scales vary, its own reach.
    private float reachX;
    private float reachY;
    private boolean scalesVary;
    private final float[] ownReaches = new float[SpriteBlock.ROWS];

    SpriteCuller(World world, PoseWindow poses) {
        this.world = world;
        this.poses = poses;
    }

    /** Takes a box for each layer. Returns {@code out}, or else all the visible rows. */
    RowsByLayer pick(Chunk chunk, SpriteBlock block, CullBox[] boxes, RowsByLayer out) {
        block.upright = false;
        block.finite = false;
        if (!poses.transforms.hasColumns(chunk) || !findReach(chunk, block)) {
            return block.visible;
        }
        out.runs = 0;
        boolean leaps = block.fewPicked && !block.hasParents;
        int markedCount = 0;
        for (int run = 0; run < block.visible.runs; run++) {
            CullBox box = boxes[block.visible.layer(run)];
            if (run == 0 || !box.isSameAs(boxes[block.visible.layer(run - 1)])) {
                markNear(chunk, block, box);
                markedCount = leaps ? listMarked(block) : 0;
            }
            if (block.hasParents) {
                markChildren(chunk.entities(), block, run);
            }
            if (leaps) {
                pickListed(block, block.visible.layer(run), markedCount, out);
            } else {
                pickMarked(block.visible, run, out);
            }
        }
        block.fewPicked = out.count() * ROWS_A_LEAP < block.visible.count();
        block.finite = !block.hasParents;
        return out;
    }

    /** Returns whether it is known. */
    private boolean findReach(Chunk chunk, SpriteBlock block) {
        int from = block.from;
        int count = block.count;
        float[] angles = poses.rotation.read(chunk);
        float[] scaleXs = poses.scaleX.read(chunk);
        float[] scaleYs = poses.scaleY.read(chunk);
        float across = block.halfWidth;
        float down = block.halfHeight;
        if (poses.anchors.hasColumns(chunk)) {
            across *= 2 + 2 * ColumnRanges.largest(poses.anchorX.read(chunk), from, count);
            down *= 2 + 2 * ColumnRanges.largest(poses.anchorY.read(chunk), from, count);
        }
        boolean turned = !ColumnRanges.areAll(0, angles, from, count);
        scalesVary = !ColumnRanges.areAll(scaleXs[from], scaleXs, from, count)
                || !ColumnRanges.areAll(scaleYs[from], scaleYs, from, count);
        block.upright = !turned && !poses.isSmoothed(chunk);
        block.unscaled = !scalesVary && scaleXs[from] == 1 && scaleYs[from] == 1;
        if ((turned && !areModerate(angles, from, count))
                || (scalesVary && !findOwnReaches(chunk, block, across, down))) {
            return false;
        }
        across *= (scalesVary ? 0 : Math.abs(scaleXs[from])) + poses.largestGrowth(chunk);
        down *= (scalesVary ? 0 : Math.abs(scaleYs[from])) + poses.largestGrowth(chunk);
        reachX = (block.upright ? across : across + down) + poses.largestMove(chunk);
        reachY = (block.upright ? down : across + down) + poses.largestMove(chunk);
        return reachX + reachY < HUGE;
    }

    /** Returns whether all are moderate. */
    private boolean findOwnReaches(Chunk chunk, SpriteBlock block, float across, float down) {
        int first = block.from - block.base;
        System.arraycopy(poses.scaleX.read(chunk), block.from, ownReaches, first, block.count);
        System.arraycopy(poses.scaleY.read(chunk), block.from, depths, first, block.count);
        addScaled(first, first + block.count, across * ROOM, down * ROOM);
        return areModerate(ownReaches, first, block.count);
    }

    private void addScaled(int from, int to, float across, float down) {
        for (int i = from; i < to; i++) {
            ownReaches[i] = Math.abs(ownReaches[i]) * across + Math.abs(depths[i]) * down;
        }
    }

    /** Whether none is NaN or much beyond {@link #HUGE}. */
    private boolean areModerate(float[] values, int from, int count) {
        System.arraycopy(values, from, depths, 0, count);
        for (int i = 0; i < count; i++) {
            depths[i] = Math.abs(depths[i]) * (Float.MAX_VALUE / HUGE) * 0;
        }
        return ColumnRanges.areAll(0, depths, 0, count);
    }

    private void markNear(Chunk chunk, SpriteBlock block, CullBox box) {
        int first = block.from - block.base;
        int end = first + block.count;
        near.setAround(box, reachX, reachY);
        System.arraycopy(poses.localX.read(chunk), block.from, marks, first, block.count);
        System.arraycopy(poses.localY.read(chunk), block.from, depths, first, block.count);
        findDepths(marks, near.x, near.halfWidth, first, end);
        findDepths(depths, near.y, near.halfHeight, first, end);
        for (int i = first; i < end; i++) {
            marks[i] *= depths[i];
        }
    }

    /** Zero outside, positive inside, and NaN for what is not finite. A longer loop would not be vectorised. */
    private void findDepths(float[] values, float center, float half, int from, int to) {
        if (scalesVary) {
            for (int i = from; i < to; i++) {
                float depth = half + ownReaches[i] - Math.abs(values[i] - center);
                values[i] = depth + Math.abs(depth);
            }
            return;
        }
        for (int i = from; i < to; i++) {
            float depth = half - Math.abs(values[i] - center);
            values[i] = depth + Math.abs(depth);
        }
    }

    private void markChildren(long[] entities, SpriteBlock block, int run) {
        for (int i = block.visible.start(run); i < block.visible.end(run); i++) {
            int row = block.visible.rows[i];
            marks[row] += world.parent(entities[block.base + row]) == Entity.NONE ? 0 : 1;
        }
    }

    private int listMarked(SpriteBlock block) {
        int count = 0;
        int row = block.from - block.base;
        int end = row + block.count;
        for (int leap; (leap = Arrays.mismatch(marks, row, end, UNMARKED, row, end)) >= 0; row += leap + 1) {
            marked[count++] = (char) (row + leap);
        }
        return count;
    }

    private void pickListed(SpriteBlock block, int layer, int count, RowsByLayer out) {
        int picked = out.count();
        for (int i = 0; i < count; i++) {
            if (block.layers[marked[i]] == layer) {
                out.rows[picked++] = marked[i];
            }
        }
        out.endRun(layer, picked);
    }

    private void pickMarked(RowsByLayer all, int run, RowsByLayer out) {
        char[] rows = all.rows;
        char[] picks = out.rows;
        int picked = out.count();
        for (int i = all.start(run), end = all.end(run); i < end; i++) {
            char row = rows[i];
            picks[picked] = row;
            picked += -(Float.floatToRawIntBits(marks[row]) & Integer.MAX_VALUE) >>> 31;
        }
        out.endRun(all.layer(run), picked);
    }
}
