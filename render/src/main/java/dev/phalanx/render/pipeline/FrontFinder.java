package dev.phalanx.render.pipeline;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.SortOrder;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2f;

/**
 * Finds the first of {@link Picker#intersectsWithPoint} alone. The pointer asks in every frame, so this measures no
 * view that is plainly far away or behind the best so far, and makes no object of its own.
 */
final class FrontFinder {
    private static final float ROUNDING = 1e-5f;

    private final LayerQueues layers;
    private final Viewpoint viewpoint;
    private final List<ViewPlacer> kinds;
    private final Poses poses;
    private final float[] sides = new float[Poses.WINDOW];
    private final Outline outline = new Outline();
    private final Consumer<Chunk> search = this::search;
    /** The point as each layer has it. */
    private final Vector2f[] points;

    private ViewPlacer kind;
    private long best;
    private int bestLayer;
    private float bestX;
    private float bestY;

    FrontFinder(LayerQueues layers, Viewpoint viewpoint, List<ViewPlacer> kinds, Poses poses) {
        this.layers = layers;
        this.viewpoint = viewpoint;
        this.kinds = kinds;
        this.poses = poses;
        kind = kinds.get(0);
        points = new Vector2f[layers.backToFront.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = new Vector2f();
        }
    }

    long find(float x, float y) {
        for (LayerQueue queue : layers.backToFront) {
            viewpoint.worldToLayer(queue.layer, points[queue.index].set(x, y));
        }
        best = Entity.NONE;
        bestLayer = -1;
        for (int i = 0; i < kinds.size(); i++) {
            kind = kinds.get(i);
            kind.shownIn(poses).forEachChunk(search);
        }
        return best;
    }

    private void search(Chunk chunk) {
        poses.beginChunk(chunk);
        for (int from = chunk.from(); from < chunk.to(); from += Poses.WINDOW) {
            int count = Math.min(Poses.WINDOW, chunk.to() - from);
            poses.load(chunk, from, count);
            search(chunk, from, count);
        }
    }

    private void search(Chunk chunk, int from, int count) {
        long[] entities = chunk.entities();
        boolean[] visibles = kind.visible.read(chunk);
        LayerName[] names = kind.layer.read(chunk);
        kind.limitSides(chunk, from, count, sides);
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
        float sortX = (poses.x[pose] + kind.sortOffsetX.read(chunk)[row]) * queue.signX;
        float sortY = (poses.y[pose] + kind.sortOffsetY.read(chunk)[row]) * queue.signY;
        if (isInFront(queue, sortX, sortY, entity)) {
            kind.outline(entity, outline);
            outline.pose(poses, pose, viewpoint.pixelScale(queue.layer));
            if (outline.holds(points[queue.index]) && outline.isFinite(sortX, sortY)) {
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
