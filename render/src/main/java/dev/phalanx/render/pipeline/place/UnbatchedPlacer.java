package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.World;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.frame.PackedFrame;
import dev.phalanx.render.pipeline.frame.UnbatchedView;
import dev.phalanx.render.pipeline.frame.UnbatchedViews;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.View;

/** Places the views that take a draw call each, one by one. Their extents are boxes about their entities. */
abstract class UnbatchedPlacer extends WindowPlacer {
    private final UnbatchedViews unbatched;
    private final ViewExtent extent = new ViewExtent();

    UnbatchedPlacer(
            World world, Class<? extends View<?>> type, PackedFrame frame, PoseWindow poses, LayerQueues layers) {
        super(world, type, frame.quads, poses, layers);
        unbatched = frame.unbatched;
    }

    /** Adds what is special to this kind, straight after {@link #extent} for the same entity. */
    abstract void describe(long entity, UnbatchedView out);

    @Override
    final void place(Chunk chunk, int from, int count) {
        quads.reserve(count);
        layers.reserve(count);
        for (int i = 0; i < count; i++) {
            int layerIndex = layers.indexOf(layer.read(chunk)[from + i], chunk, from + i);
            if (visible.read(chunk)[from + i] && !poses.hidden[i]) {
                placeOne(chunk.entities()[from + i], i, layers.backToFront[layerIndex]);
            }
        }
    }

    private void placeOne(long entity, int pose, LayerQueue queue) {
        extent(entity, extent);
        float width = 2 * extent.ux;
        float height = 2 * extent.vy;
        extent.pose(poses, pose, queue.pixelScale);
        float sortX = poses.x[pose] + sortOffsetX.get(entity);
        float sortY = poses.y[pose] + sortOffsetY.get(entity);
        if (!extent.isFinite(sortX, sortY)) {
            quads.invalid++;
        } else if (!queue.shown.meets(extent.x, extent.y, extent.reachX(), extent.reachY())) {
            quads.culled++;
        } else {
            int quad = quads.count++;
            quads.putSortData(quad, sortX, sortY, entity);
            queue.add(quad, sortY);
            UnbatchedView view = unbatched.add(quad, queue.index);
            view.pose.set(poses.a[pose], poses.b[pose], poses.c[pose], poses.d[pose], extent.x, extent.y);
            view.layer = queue.index;
            view.width = width;
            view.height = height;
            view.opacity = opacity.get(entity) > 0 ? Math.min(1, opacity.get(entity)) : 0;
            view.blend = blend.get(entity);
            describe(entity, view);
        }
    }
}
