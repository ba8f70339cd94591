package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.ecs.World;
import dev.phalanx.render.asset.Image;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.pages.PagedImages;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.RowWindow;
import dev.phalanx.render.view.LayerName;
import java.util.Arrays;

/**
 * Picks the few sprites of a block of rows that need placing, by their positions and one bound on the size of all.
 *
 * <p>It leaves out only what placing would cull and otherwise ignore. So it picks children and odd positions,
 * and gives up on a block with any other odd number or with an image that is not there.
 */
final class SpriteCuller {
    static final int BLOCK = 4 * PoseWindow.WINDOW;
    static final int GAVE_UP = -1;

    /** Sums of a few such numbers are finite. */
    private static final float HUGE = 1e30f;

    private static final int FLOATS_PER_LINE = 16;
    private static final float[] UNMARKED = new float[BLOCK];

    private final World world;
    private final ViewPlacer sprites;
    private final PoseWindow poses;
    private final PagedImages images;
    private final PictureFields picture;
    private final CullBox near = new CullBox();
    private final float[] x = new float[BLOCK];
    private final float[] y = new float[BLOCK];
    /** Zero for a sprite that is left out. */
    private final float[] marks = new float[BLOCK];
    /** A bit for each index. */
    private long usedLayers;
    /** Only written, so that the JIT keeps the reads that make it. */
    float readAhead;

    SpriteCuller(World world, ViewPlacer sprites, PictureFields picture, PagedImages images) {
        this.world = world;
        this.sprites = sprites;
        this.picture = picture;
        this.images = images;
        poses = sprites.poses;
    }

    /** Fills {@link RowWindow#picks} and returns their number, or {@link #GAVE_UP}. The others count as culled. */
    int pick(Chunk chunk, int from, int to) {
        float reach = poses.transforms.hasColumns(chunk) ? reach(chunk, from, to) : Float.NaN;
        if (!(reach < HUGE)) {
            return GAVE_UP;
        }
        markNear(chunk, from, to - from, reach);
        if (poses.hasParents) {
            markChildren(chunk.entities(), from, to - from);
        }
        int picked = pickMarked(from, to - from);
        if (picked != GAVE_UP) {
            sprites.quads.culled += to - from - picked - countUnseen(chunk, from, to);
        }
        return picked;
    }

    /** No sprite gets farther than this from the x and y in its transform. NaN or infinite if that is unknown. */
    private float reach(Chunk chunk, int from, int to) {
        int ownSide = readNames(chunk, from, to);
        if (ownSide < 0
                || !(largest(poses.rotation.read(chunk), from, to) < HUGE)
                || !(largest(sprites.sortOffsetX.read(chunk), from, to) < HUGE)
                || !(largest(sprites.sortOffsetY.read(chunk), from, to) < HUGE)) {
            return Float.NaN;
        }
        float growth = poses.largestGrowth(chunk);
        float across = side(picture.width.read(chunk), ownSide, from, to)
                * (largest(poses.scaleX.read(chunk), from, to) + growth);
        float down = side(picture.height.read(chunk), ownSide, from, to)
                * (largest(poses.scaleY.read(chunk), from, to) + growth);
        if (poses.anchors.hasColumns(chunk)) {
            across *= 2 + 2 * largest(poses.anchorX.read(chunk), from, to);
            down *= 2 + 2 * largest(poses.anchorY.read(chunk), from, to);
        }
        return (across + down) / 2 + poses.largestMove(chunk);
    }

    /**
     * Notes the layers in use, and returns a side that no frame exceeds; negative if an image is not placed.
     *
     * <p>Meanwhile it reads a value from each cache line of the columns that are needed next. Memory serves them side
     * by side nearly twice as fast as one by one, and Java has no prefetch instruction.
     */
    private int readNames(Chunk chunk, int from, int to) {
        Image[] shown = picture.image.read(chunk);
        LayerName[] names = sprites.layer.read(chunk);
        float[] xs = poses.localX.read(chunk);
        float[] ys = poses.localY.read(chunk);
        float[] angles = poses.rotation.read(chunk);
        float[] scaleXs = poses.scaleX.read(chunk);
        float[] scaleYs = poses.scaleY.read(chunk);
        float[] widths = picture.width.read(chunk);
        float[] heights = picture.height.read(chunk);
        float[] offsetXs = sprites.sortOffsetX.read(chunk);
        float[] offsetYs = sprites.sortOffsetY.read(chunk);
        long used = 0;
        int side = 0;
        float sum = 0;
        for (int row = from; row < to; row++) {
            used |= 1L << sprites.layers.indexOf(names[row], chunk, row);
            side |= images.longestSideOf(shown[row]);
            if ((row & (FLOATS_PER_LINE - 1)) == 0) {
                sum += (xs[row] + ys[row] + angles[row])
                        + (scaleXs[row] + scaleYs[row])
                        + (widths[row] + heights[row])
                        + (offsetXs[row] + offsetYs[row]);
            }
        }
        usedLayers = used;
        readAhead = sum;
        return side;
    }

    private void markNear(Chunk chunk, int from, int count, float reach) {
        System.arraycopy(UNMARKED, 0, marks, 0, count);
        CullBox last = null;
        for (long left = usedLayers; left != 0; left &= left - 1) {
            CullBox shown = sprites.layers.backToFront[Long.numberOfTrailingZeros(left)].shown;
            if (last == null || !last.isSameAs(shown)) {
                near.setAround(shown, reach);
                System.arraycopy(poses.localX.read(chunk), from, x, 0, count);
                System.arraycopy(poses.localY.read(chunk), from, y, 0, count);
                findDepths(x, near.x, near.halfWidth, count);
                findDepths(y, near.y, near.halfHeight, count);
                markInside(count);
            }
            last = shown;
        }
    }

    /** Zero outside, negative inside, and NaN for what is not finite. A longer loop would not be vectorised. */
    private static void findDepths(float[] values, float center, float half, int count) {
        for (int i = 0; i < count; i++) {
            float gap = Math.abs(values[i] - center) - half;
            values[i] = gap - Math.abs(gap);
        }
    }

    private void markInside(int count) {
        for (int i = 0; i < count; i++) {
            marks[i] += x[i] * y[i];
        }
    }

    private void markChildren(long[] entities, int from, int count) {
        for (int i = 0; i < count; i++) {
            marks[i] += world.parent(entities[from + i]) == Entity.NONE ? 0 : 1;
        }
    }

    private int pickMarked(int from, int count) {
        int[] picks = poses.rows.picks;
        int picked = 0;
        for (int i = 0; i < count; i++) {
            int skipped = Arrays.mismatch(marks, i, count, UNMARKED, i, count);
            if (skipped < 0) {
                break;
            }
            if (picked == picks.length) {
                return GAVE_UP;
            }
            i += skipped;
            picks[picked++] = from + i;
        }
        return picked;
    }

    /** The sprites left out that would not be drawn anywhere, and so do not count as culled. */
    private int countUnseen(Chunk chunk, int from, int to) {
        boolean[] visibles = sprites.visible.read(chunk);
        boolean mayBeHidden = poses.hiddenEntities.areMany();
        if (!mayBeHidden && visibles[from] && Arrays.equals(visibles, from, to - 1, visibles, from + 1, to)) {
            return 0;
        }
        long[] entities = chunk.entities();
        int unseen = 0;
        for (int row = from; row < to; row++) {
            if (marks[row - from] == 0
                    && (!visibles[row] || (mayBeHidden && poses.hiddenEntities.isMarked(entities[row])))) {
                unseen++;
            }
        }
        return unseen;
    }

    private static float side(float[] sides, int ownSide, int from, int to) {
        if (isUniform(sides, from, to)) {
            return sides[from] < 0 ? ownSide : sides[from];
        }
        return Math.max(ownSide, largest(sides, from, to));
    }

    /** The largest absolute value, or NaN if there is one. */
    private static float largest(float[] values, int from, int to) {
        float largest = Math.abs(values[from]);
        for (int row = isUniform(values, from, to) ? to : from; row < to; row++) {
            if (!(Math.abs(values[row]) <= largest)) {
                largest = Math.max(largest, Math.abs(values[row]));
            }
        }
        return largest;
    }

    private static boolean isUniform(float[] values, int from, int to) {
        return Arrays.equals(values, from, to - 1, values, from + 1, to);
    }
}
