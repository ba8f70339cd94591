package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.pose.CameraMapping;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.SortOrder;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector2f;

/**
 * Finds the first of {@link ViewPicker#intersectsWithPoint} alone. The pointer asks in every frame, so this measures no
 * view that is plainly far away or behind the best so far, and makes no object of its own.
 */
final class FrontViewFinder {
    private static final float ROUNDING = 1e-5f;

    private final LayerQueues layers;
    private final CameraMapping camera;
    private final List<ViewPlacer> placers;
    private final PoseWindow poses;
    private final float[] sides = new float[PoseWindow.WINDOW];
    private final ViewExtent extent = new ViewExtent();
    private final Consumer<Chunk> search = this::search;
    /** The point as each layer has it. */
    private final Vector2f[] points;

    private ViewPlacer placer;
    private long best;
    private int bestLayer;
    private float bestX;
    private float bestY;

    FrontViewFinder(LayerQueues layers, CameraMapping camera, List<ViewPlacer> placers, PoseWindow poses) {
        this.layers = layers;
        this.camera = camera;
        this.placers = placers;
        this.poses = poses;
        placer = placers.get(0);
        points = Stream.generate(Vector2f::new).limit(layers.backToFront.length).toArray(Vector2f[]::new);
    }

    long find(float x, float y) {
        for (LayerQueue queue : layers.backToFront) {
            camera.worldToLayer(queue.layer, points[queue.index].set(x, y));
        }
        best = Entity.NONE;
        bestLayer = -1;
        for (int i = 0; i < placers.size(); i++) {
            placer = placers.get(i);
            placer.shownIn(poses).forEachChunk(search);
        }
        return best;
    }

    private void search(Chunk chunk) {

        for (int from = chunk.from(); from < chunk.to(); from += PoseWindow.WINDOW) {
            int count = Math.min(PoseWindow.WINDOW, chunk.to() - from);
            poses.load(chunk, from, count);
            search(chunk, from, count);
        }
    }

    private void search(Chunk chunk, int from, int count) {
        long[] entities = chunk.entities();
        boolean[] visibles = placer.visible.read(chunk);
        LayerName[] names = placer.layer.read(chunk);
        placer.limitSides(chunk, from, count, sides);
        for (int i = 0; i < count; i++) {
            int row = from + i;
            if (visibles[row] && !poses.hidden[i]) {
                LayerQueue queue = layers.of(names[row], entities[row]);
                if (!isFar(i, points[queue.index]) && queue.layer.isPickable()) {
                    consider(chunk, row, i, queue);
                }
            }
        }
    }

    /** Errs on the side of false, which is also what a NaN gives. */
    private boolean isFar(int i, Vector2f point) {
        float reach = sides[i] / 2 * (1 + Math.abs(poses.shiftX[i]) + Math.abs(poses.shiftY[i]));
        return isBeyond(point.x, poses.x[i], reach * (Math.abs(poses.a[i]) + Math.abs(poses.c[i])))
                || isBeyond(point.y, poses.y[i], reach * (Math.abs(poses.b[i]) + Math.abs(poses.d[i])));
    }

    private static boolean isBeyond(float value, float center, float reach) {
        return Math.abs(value - center) > reach + (reach + Math.abs(value)) * ROUNDING;
    }

    private void consider(Chunk chunk, int row, int pose, LayerQueue queue) {
        long entity = chunk.entities()[row];
        float sortX = (poses.x[pose] + placer.sortOffsetX.read(chunk)[row]) * queue.signX;
        float sortY = (poses.y[pose] + placer.sortOffsetY.read(chunk)[row]) * queue.signY;
        if (isInFront(queue, sortX, sortY, entity)) {
            placer.extent(entity, extent);
            extent.pose(poses, pose, camera.pixelScale(queue.layer));
            if (extent.holds(points[queue.index]) && extent.isFinite(sortX, sortY)) {
                best = entity;
                bestLayer = queue.index;
                bestX = sortX;
                bestY = sortY;
            }
        }
    }

    private boolean isInFront(LayerQueue queue, float sortX, float sortY, long entity) {
        if (queue.index != bestLayer || queue.order == SortOrder.UNSORTED) {
            return queue.index >= bestLayer;
        }
        if (sortY != bestY) {
            return sortY > bestY;
        }
        return sortX != bestX ? sortX > bestX : Entity.slot(entity) > Entity.slot(best);
    }
}
