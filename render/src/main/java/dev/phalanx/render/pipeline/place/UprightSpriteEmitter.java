package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.QuadBuffer;
import dev.phalanx.render.pipeline.pages.PageAllocator;
import dev.phalanx.render.pipeline.pose.PoseWindow;

/**
 * Makes quads straight from the columns, for a window of whole, unturned pictures such as tiles. They have the values
 * that a {@link SpriteWindow} would give them, without its copies.
 */
final class UprightSpriteEmitter {
    private final ViewPlacer sprites;
    private final PoseWindow poses;
    private final QuadBuffer quads;
    private final PageAllocator pages;
    private final PictureHistory history;
    private final PictureFields picture;

    UprightSpriteEmitter(ViewPlacer sprites, PictureFields picture, PageAllocator pages, PictureHistory history) {
        this.sprites = sprites;
        this.picture = picture;
        this.pages = pages;
        this.history = history;
        poses = sprites.poses;
        quads = sprites.quads;
    }

    /** The flags start at index 0, and are overwritten. */
    void place(Chunk chunk, int from, int count, int[] flags) {
        sprites.layers.reserve(count);
        quads.reserve(count);
        int first = quads.count;
        emitShown(chunk, from, count, flags);
        history.addAll(quads.entities, first, flags, quads.count - first);
    }

    /** Leaves the flags of those that are shown. */
    private void emitShown(Chunk chunk, int from, int count, int[] flags) {
        float[] xs = poses.localX.read(chunk);
        float[] ys = poses.localY.read(chunk);
        float[] scaleXs = poses.scaleX.read(chunk);
        float[] scaleYs = poses.scaleY.read(chunk);
        float[] widths = picture.width.read(chunk);
        float[] heights = picture.height.read(chunk);
        float[] offsetXs = sprites.sortOffsetX.read(chunk);
        float[] offsetYs = sprites.sortOffsetY.read(chunk);
        int[] tints = picture.tint.read(chunk);
        long[] entities = chunk.entities();
        LayerQueue[] queues = sprites.layers.backToFront;
        int first = quads.count;
        int quad = first;
        int allFlags = 0;
        for (int i = 0; i < count; i++) {
            int row = from + i;
            int own = flags[i];
            float x = xs[row];
            float y = ys[row];
            float halfX = 0.5f * (widths[row] < 0 ? pages.sizeOf(own) & 0xFFFF : widths[row]) * scaleXs[row];
            float halfY = 0.5f * (heights[row] < 0 ? pages.sizeOf(own) >>> 16 : heights[row]) * scaleYs[row];
            float sortX = x + offsetXs[row];
            float sortY = y + offsetYs[row];
            // Zero, or NaN if any of them is not finite.
            float odd = halfX * 0 * halfY * sortX * sortY;
            LayerQueue queue = queues[own & QuadBuffer.LAYER];
            if (queue.shown.meets(x, y, Math.abs(halfX) + odd, Math.abs(halfY))) {
                quads.put(quad, x, y, halfX, 0, 0, halfY, tints[row], own);
                quads.putSortData(quad, sortX, sortY, entities[row]);
                flags[quad - first] = own;
                queue.add(quad++, sortY);
                allFlags |= own;
            } else if (odd == 0) {
                quads.culled++;
            } else {
                quads.invalid++;
            }
        }
        quads.count = quad;
        quads.allFlags |= allFlags;
    }
}
