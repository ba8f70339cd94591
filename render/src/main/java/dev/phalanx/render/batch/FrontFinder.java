package dev.phalanx.render.batch;

import dev.phalanx.ecs.Chunk;
import dev.phalanx.ecs.Entity;
import dev.phalanx.render.view.LayerName;
import dev.phalanx.render.view.SortOrder;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2f;

/**
 * Finds the first of {@link Picker#intersectsWithPoint} alone. The pointer asks in every frame, so this reads columns,
 * measures no view that is behind the best so far, and makes no object of its own.
 */
final class FrontFinder {
    private final LayerQueues layers;
    private final Viewpoint viewpoint;
    private final List<ViewPlacer> kinds;
    private final Poses poses;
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
        float[] offsetsX = kind.sortOffsetX.read(chunk);
        float[] offsetsY = kind.sortOffsetY.read(chunk);
        for (int i = 0; i < count; i++) {
            int row = from + i;
            if (!visibles[row] || poses.hidden[i]) {
                continue;
            }
            LayerQueue queue = layers.of(names[row], entities[row]);
            float sortX = (poses.x[i] + offsetsX[row]) * queue.signX;
            float sortY = (poses.y[i] + offsetsY[row]) * queue.signY;
            if (!queue.overlay && isInFront(queue, sortX, sortY, entities[row])) {
                kind.outline(chunk, row, outline);
                outline.pose(poses, i, viewpoint.pixelScale(queue.layer));
                if (outline.holds(points[queue.index]) && outline.isFinite(sortX, sortY)) {
                    best = entities[row];
                    bestLayer = queue.index;
                    bestX = sortX;
                    bestY = sortY;
                }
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
