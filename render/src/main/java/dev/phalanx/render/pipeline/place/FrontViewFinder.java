package dev.phalanx.render.pipeline.place;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.render.pipeline.frame.CullBox;
import dev.phalanx.render.pipeline.frame.LayerQueue;
import dev.phalanx.render.pipeline.frame.LayerQueues;
import dev.phalanx.render.pipeline.place.ViewPlacer.NearViewVisitor;
import dev.phalanx.render.pipeline.pose.CameraMapping;
import dev.phalanx.render.pipeline.pose.EmitterMeasurer;
import dev.phalanx.render.pipeline.pose.PoseWindow;
import dev.phalanx.render.pipeline.pose.ViewExtent;
import dev.phalanx.render.view.SortOrder;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;

/**
 * Finds the first of {@link ViewPicker#intersectsWithPoint} alone. The pointer asks in every frame, so this measures no
 * view that is plainly far away or behind the best so far, and makes no object of its own.
 */
final class FrontViewFinder {

    private final LayerQueues layers;
    private final CameraMapping camera;
    private final List<ViewPlacer> placers;
    private final List<EmitterMeasurer> measurers;
    private final PoseWindow poses;

    private final ViewExtent extent = new ViewExtent();
    private final NearViewVisitor consider = this::consider;
    private final EmitterMeasurer.Visitor considerMeasured = this::considerMeasured;
    /** The point as each layer has it. */
    private final Vector2f[] points;

    private final CullBox[] boxes;

    private ViewPlacer placer;
    private long best;
    private int bestLayer;
    private float bestX;
    private float bestY;

    FrontViewFinder(
            LayerQueues layers,
            CameraMapping camera,
            List<ViewPlacer> placers,
            List<EmitterMeasurer> measurers,
            PoseWindow poses) {
        this.layers = layers;
        this.camera = camera;
        this.placers = placers;
        this.measurers = measurers;
        this.poses = poses;
        placer = placers.get(0);
        points = Stream.generate(Vector2f::new).limit(layers.backToFront.length).toArray(Vector2f[]::new);
        boxes = Stream.generate(CullBox::new).limit(points.length).toArray(CullBox[]::new);
    }

    long find(float x, float y) {
        for (LayerQueue queue : layers.backToFront) {
            Vector2f point = camera.worldToLayer(queue.layer, points[queue.index].set(x, y));
            boxes[queue.index].setBetween(point.x, point.y, point.x, point.y);
        }
        best = Entity.NONE;
        bestLayer = -1;
        for (int i = 0; i < placers.size(); i++) {
            placer = placers.get(i);
            placer.search(poses, boxes, consider);
        }
        for (int i = 0; i < measurers.size(); i++) {
            measurers.get(i).search(extent, considerMeasured);
        }
        return best;
    }

    private void consider(Chunk chunk, int row, int pose, LayerQueue queue) {
        long entity = chunk.entities()[row];
        float sortX = (poses.x[pose] + placer.sortOffsetX.read(chunk)[row]) * queue.signX;
        float sortY = (poses.y[pose] + placer.sortOffsetY.read(chunk)[row]) * queue.signY;
        if (queue.layer.isPickable() && isInFront(queue, sortX, sortY, entity)) {
            placer.extent(entity, extent);
            extent.pose(poses, pose, camera.pixelScale(queue.layer));
            if (extent.holds(points[queue.index]) && extent.isFinite(sortX, sortY)) {
                take(entity, queue, sortX, sortY);
            }
        }
    }

    private void considerMeasured(long entity, LayerQueue queue, float x, float y) {
        float sortX = x * queue.signX;
        float sortY = y * queue.signY;
        if (queue.layer.isPickable() && extent.holds(points[queue.index]) && isInFront(queue, sortX, sortY, entity)) {
            take(entity, queue, sortX, sortY);
        }
    }

    private void take(long entity, LayerQueue queue, float sortX, float sortY) {
        best = entity;
        bestLayer = queue.index;
        bestX = sortX;
        bestY = sortY;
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
